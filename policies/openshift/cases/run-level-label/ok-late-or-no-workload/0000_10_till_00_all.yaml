# The early level holds no workload, and a label on a late component is no fault.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: keyrequests.keys.example.com
spec:
  group: keys.example.com
  scope: Namespaced
  names: {kind: KeyRequest, plural: keyrequests}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
