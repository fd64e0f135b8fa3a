# A release renames the unprefixed files, so they may sort on either side of a level-50 prefix.
apiVersion: keys.example.com/v1
kind: KeyRequest
metadata:
  name: till
  namespace: shop
---
apiVersion: v1
kind: Namespace
metadata:
  name: depot
