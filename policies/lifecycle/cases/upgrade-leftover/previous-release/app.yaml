# All of the previous release counts, with no labels and however much is dropped. Variants are
# reported once, and `ignore-kinds` still holds.
apiVersion: v1
kind: ConfigMap
metadata:
  name: prices
  namespace: shop
