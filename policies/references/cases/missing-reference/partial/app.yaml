# Only a wrong key or a near miss shows in a partial input.
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
stringData: {password: example}
---
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata: {name: a, namespace: shop}
spec:
  secretTargetRef:
    - {name: login, key: pass} # expect: missing-reference error "TriggerAuthentication shop/a needs the key `pass`"
    - {name: elsewhere, key: pass}
---
apiVersion: external-secrets.io/v1
kind: ClusterSecretStore
metadata: {name: vault}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: b, namespace: shop}
spec:
  secretStoreRef: {name: vault} # expect: missing-reference warning "ExternalSecret shop/b names SecretStore `vault`"
