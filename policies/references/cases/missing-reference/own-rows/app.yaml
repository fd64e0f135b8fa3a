apiVersion: v1
kind: Secret
metadata: {name: bucket, namespace: books}
---
apiVersion: example.com/v1
kind: Backup
metadata: {name: nightly, namespace: shop}
spec:
  targets:
    - secretRef: {name: bucket, namespace: books}
    - secretRef: {name: bucket} # expect: missing-reference error "Backup shop/nightly names Secret `bucket`"
    - secretRef: {name: spare, optional: true}
