# A Job runs alone. What sorts before it is in time, and what sorts after it is too late.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: keyrequests.keys.example.com
spec:
  group: keys.example.com
  scope: Namespaced
  names: {kind: KeyRequest, plural: keyrequests}
