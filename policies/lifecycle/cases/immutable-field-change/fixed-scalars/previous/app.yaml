apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: till
  namespace: shop
roleRef:
  kind: ClusterRole
  name: view
---
apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
spec: {ports: [{port: 80}]}
---
apiVersion: v1
kind: Secret
metadata:
  name: till
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
immutable: true
data:
  mode: standard
