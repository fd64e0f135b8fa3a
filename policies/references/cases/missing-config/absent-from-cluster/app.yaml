# The cluster shows the Secrets of this namespace.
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
            - secretRef: {name: live}
            - secretRef: {name: gone} # expect: missing-config error "Deployment shop/till needs Secret `gone`"
            - configMapRef: {name: unknown}
