# The CRD is itself a hook, which runs after the ordinary objects.
apiVersion: keys.example.com/v1
kind: KeyRequest # expect: install-order error "keyrequests.keys.example.com from the same release"
metadata:
  name: till
  namespace: shop
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: keyrequests.keys.example.com
  annotations:
    helm.sh/hook: post-install
spec:
  group: keys.example.com
  scope: Namespaced
  names: {kind: KeyRequest, plural: keyrequests}
