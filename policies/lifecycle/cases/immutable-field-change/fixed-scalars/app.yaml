# A binding, a Service, a Secret and an immutable ConfigMap.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: till
  namespace: shop
roleRef:
  kind: ClusterRole
  name: edit # expect: immutable-field-change error "RoleBinding shop/till changes `roleRef` from `{kind"
---
apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
spec:
  clusterIP: None # expect: immutable-field-change error "shop/till changes `spec.clusterIP` from unset to `None`"
---
apiVersion: v1
kind: Secret
metadata:
  name: till
  namespace: shop
type: kubernetes.io/tls # expect: immutable-field-change error "shop/till changes `type` from unset to `kubernetes.io/tls`"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
immutable: true
data:
  mode: fast # expect: immutable-field-change error "ConfigMap shop/till changes `data`"
