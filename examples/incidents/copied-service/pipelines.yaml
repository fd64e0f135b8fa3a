apiVersion: v1
kind: Service
metadata:
  name: pipelines
  namespace: research
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: pipelines-tls
spec:
  selector:
    app: pipelines
  ports:
    - name: https
      port: 8443
---
# Older clients still call the server by this name.
apiVersion: v1
kind: Service
metadata:
  name: workflows
  namespace: research
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: pipelines-tls
spec:
  selector:
    app: pipelines
  ports:
    - name: https
      port: 8443
