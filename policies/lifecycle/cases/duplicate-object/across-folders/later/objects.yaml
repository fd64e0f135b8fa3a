apiVersion: v1
kind: ConfigMap
metadata:
  name: till # expect: duplicate-object
  namespace: shop
data: {currency: USD}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: till # expect: duplicate-object
rules: [{apiGroups: [""], resources: [nodes], verbs: [get]}]
