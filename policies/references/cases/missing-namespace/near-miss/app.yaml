apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: a, namespace: shops} # expect: missing-namespace warning "ConfigMap shops/a goes to Namespace `shops`"
---
apiVersion: v1
kind: ConfigMap
metadata: {name: a, namespace: books}
