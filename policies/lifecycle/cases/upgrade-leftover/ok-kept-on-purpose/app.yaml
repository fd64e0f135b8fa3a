# Each is kept on purpose, is a hook, is already being deleted or is made by something else.
apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
