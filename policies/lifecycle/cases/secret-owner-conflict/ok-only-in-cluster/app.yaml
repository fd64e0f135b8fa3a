# Two of the cluster's objects clash, and neither is in the manifests. A Secret there is no writer.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: till
  namespace: shop
spec:
  secretName: till-tls
