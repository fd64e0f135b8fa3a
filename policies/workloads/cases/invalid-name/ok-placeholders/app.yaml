# Not for the API server: something else fills these in.
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${APP}-settings
  namespace: ${NAMESPACE}
  labels: {version: "${VERSION}", "${KEY}": till}
---
apiVersion: v1
kind: Service
metadata:
  name: till
spec:
  ports:
    - {name: "${PORT}", port: 80, targetPort: "${PORT}"}
