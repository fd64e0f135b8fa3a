# Text that only looks like a reference, or is in a place that is not read.
apiVersion: v1
kind: Service
metadata: {name: till, namespace: shop}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: urls
  namespace: shop
  annotations: {note: gone.shop.svc}
data:
  short: gone.shop
  zone: gone.shop.svc.clusterset.local
  longer: gone.shop.svc-2 gone.shop.svcs gone.shop.svc.cluster.localhost
  built: $(NAME).shop.svc ${ENV}-db.shop.svc %s.shop.svc a_gone.shop.svc
  suffixes: "*.shop.svc .svc.cluster.local"
  ports: till.shop.svc:81a till.shop.svc:8${N} till-0.till.shop.svc:81 till.shop.svc:$PORT
  No_Proxy: gone.shop.svc
  script: |
    # gone.shop.svc
    export no_proxy=gone.shop.svc
---
apiVersion: v1
kind: Secret
metadata: {name: urls, namespace: shop}
stringData: {url: gone.shop.svc}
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
            - {name: NO_PROXY, value: gone.shop.svc}
