# Null and wrong types are for other rules to report.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      volumes: [null, 3, {name: a, configMap: 3}, {name: b, secret: {secretName: 7}}]
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
          env: text
          envFrom: [{configMapRef: []}, {secretRef: {name: ""}}]
