namespace: shop
resources:
  - ../../base
