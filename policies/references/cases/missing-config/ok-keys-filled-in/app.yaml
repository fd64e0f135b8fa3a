# Something else adds the keys, or the object may be another one.
apiVersion: v1
kind: Secret
metadata: {name: empty, namespace: shop}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: trusted
  namespace: shop
  labels: {config.openshift.io/inject-trusted-cabundle: "true"}
---
apiVersion: v1
kind: Secret
metadata: {name: tls, namespace: shop}
stringData: {note: a}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: till, namespace: shop}
spec:
  secretName: tls
---
apiVersion: v1
kind: ConfigMap
metadata: {name: unplaced}
data:
  a: b
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
          env:
            - {name: V0, valueFrom: {secretKeyRef: {name: empty, key: token}}}
            - {name: V1, valueFrom: {configMapKeyRef: {name: trusted, key: ca-bundle.crt}}}
            - {name: V2, valueFrom: {secretKeyRef: {name: tls, key: tls.key}}}
            - {name: V3, valueFrom: {configMapKeyRef: {name: unplaced, key: c}}}
            - {name: V4, valueFrom: {configMapKeyRef: {name: old, key: c}}}
