apiVersion: v1
kind: ConfigMap
metadata:
  name: till # expect: duplicate-object warning "ConfigMap shop/till is defined twice"
  namespace: shop
data: {currency: USD}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: till # expect: duplicate-object warning "ClusterRole till is defined twice"
rules: [{apiGroups: [""], resources: [nodes], verbs: [get]}]
