# The app is known from the previous version's tracking id, which comes before labels. A copy has
# another object's id.
apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  namespace: shop
