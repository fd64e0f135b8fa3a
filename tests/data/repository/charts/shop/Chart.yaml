apiVersion: v2
name: shop
version: 1.0.0
dependencies:
  - name: store
    version: 1.0.0
    alias: cache
