# Names that are filled in later are not judged.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: a
  namespace: shop
spec:
  secretName: ${NAME}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: b
  namespace: shop
spec:
  secretName: ${NAME}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: c
  namespace: ${NAMESPACE}
spec:
  secretName: till-tls
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: d
  namespace: ${NAMESPACE}
spec:
  secretName: till-tls
