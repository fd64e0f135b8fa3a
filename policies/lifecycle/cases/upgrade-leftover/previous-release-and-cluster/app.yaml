# The finding is on the cluster's copy of what the last release had.
apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  namespace: shop
