# In a partial input, only a slip from something unused is reported.
apiVersion: v1
kind: ConfigMap
metadata: {name: till-settings, namespace: shop}
data:
  a: b
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: till, namespace: shop}
spec:
  secretName: till-tls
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
          envFrom:
            - configMapRef: {name: till-setings} # expect: missing-config warning "Deployment shop/till needs ConfigMap `till-setings`"
            - secretRef: {name: till-tsl} # expect: missing-config warning "Deployment shop/till needs Secret `till-tsl`"
            - configMapRef: {name: elsewhere}
