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
metadata: {name: a, namespace: books} # expect: missing-namespace error "ConfigMap books/a goes to Namespace `books`"
---
apiVersion: v1
kind: ConfigMap
metadata: {name: b, namespace: books}
