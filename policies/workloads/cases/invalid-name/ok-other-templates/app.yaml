# Not for the API server
apiVersion: v1
kind: ConfigMap
metadata:
  name: "shard-{{number}}"
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: "$(PRODUCT)"
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: "till-$STAGE"
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: "<your name>"
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: "__NAME__"
  namespace: shop
