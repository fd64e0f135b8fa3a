# The setting replaces the labels that name an app.
apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  namespace: shop
  labels:
    team: till
    app.kubernetes.io/instance: till
