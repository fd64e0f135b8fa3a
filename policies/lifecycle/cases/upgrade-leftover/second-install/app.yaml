# The ClusterRole may belong to the install in staging. The ConfigMap in shop cannot.
apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
