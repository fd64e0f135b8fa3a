apiVersion: v1
kind: ConfigMap
metadata: {name: till} # expect: duplicate-object warning "both apply"
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
