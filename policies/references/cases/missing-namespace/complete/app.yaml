# Each namespace is reported once.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: a, namespace: shop}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: a, namespace: books} # expect: missing-namespace
---
apiVersion: v1
kind: ConfigMap
metadata: {name: b, namespace: books}
