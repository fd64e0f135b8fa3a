# A shipped Namespace shows all of its ConfigMaps, but not its Secrets or claims.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: other, namespace: shop}
data:
  a: b
---
apiVersion: v1
kind: Secret
metadata: {name: other, namespace: shop}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: other, namespace: shop}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: gone}}]
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
          envFrom:
            - configMapRef: {name: gone} # expect: missing-config error "Deployment shop/till needs ConfigMap `gone`"
            - secretRef: {name: gone}
