apiVersion: v1
kind: ConfigMap
metadata: {name: till}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
