apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: a, namespace: shops} # expect: missing-namespace
---
apiVersion: v1
kind: ConfigMap
metadata: {name: a, namespace: books}
