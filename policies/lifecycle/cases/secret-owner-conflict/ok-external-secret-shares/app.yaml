# These ExternalSecrets own no Secret.
apiVersion: v1
kind: Secret
metadata:
  name: login
  namespace: shop
stringData: {token: example-value}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: merge
  namespace: shop
spec:
  target: {name: login, creationPolicy: Merge}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: createormerge
  namespace: shop
spec:
  target: {name: login, creationPolicy: CreateOrMerge}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: none
  namespace: shop
spec:
  target: {name: login, creationPolicy: None}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: login
  namespace: shop
spec:
  target: {manifest: {apiVersion: v1, kind: ConfigMap}}
