# A SealedSecret refuses even an empty Secret, unless the Secret consents.
apiVersion: v1
kind: Secret
metadata:
  name: blank
  namespace: shop
---
apiVersion: bitnami.com/v1alpha1
kind: SealedSecret
metadata:
  name: blank # expect: secret-owner-conflict error "SealedSecret shop/blank writes Secret shop/blank"
  namespace: shop
---
apiVersion: v1
kind: Secret
metadata:
  name: managed
  namespace: shop
  annotations:
    sealedsecrets.bitnami.com/managed: "true"
stringData: {token: example-value}
---
apiVersion: bitnami.com/v1alpha1
kind: SealedSecret
metadata:
  name: managed
  namespace: shop
---
apiVersion: v1
kind: Secret
metadata:
  name: patched
  namespace: shop
  annotations:
    sealedsecrets.bitnami.com/patch: "true"
stringData: {token: example-value}
---
apiVersion: bitnami.com/v1alpha1
kind: SealedSecret
metadata:
  name: patched
  namespace: shop
---
apiVersion: v1
kind: Secret
metadata:
  name: refused
  namespace: shop
  annotations:
    sealedsecrets.bitnami.com/managed: "false"
stringData: {token: example-value}
---
apiVersion: bitnami.com/v1alpha1
kind: SealedSecret
metadata:
  name: refused # expect: secret-owner-conflict error "SealedSecret shop/refused writes Secret shop/refused"
  namespace: shop
