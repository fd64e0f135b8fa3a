# A binding, a Service, a Secret and an immutable ConfigMap.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: till
  namespace: shop
roleRef:
  kind: ClusterRole
  name: edit # expect: immutable-field-change
---
apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
spec:
  clusterIP: None # expect: immutable-field-change
---
apiVersion: v1
kind: Secret
metadata:
  name: till
  namespace: shop
type: kubernetes.io/tls # expect: immutable-field-change
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
immutable: true
data:
  mode: fast # expect: immutable-field-change
