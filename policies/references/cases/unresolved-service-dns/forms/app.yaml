# Every way to write a reference.
apiVersion: v1
kind: Service
metadata: {name: till, namespace: shop}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: urls, namespace: shop}
data:
  bare: gone.shop.svc # expect: unresolved-service-dns
  upper: GONE.Shop.SVC.Cluster.Local # expect: unresolved-service-dns
  rooted: gone.shop.svc.cluster.local.:80 # expect: unresolved-service-dns
  login: postgres://user@gone.shop.svc/db # expect: unresolved-service-dns
  listed: "[till.shop.svc,gone.shop.svc]" # expect: unresolved-service-dns
  pod: gone-0.gone.shop.svc:7000 # expect: unresolved-service-dns
  port: TILL.shop.svc.cluster.local.:81 # expect: unresolved-service-dns
  right: till.shop.svc:80
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: sweep, namespace: shop}
spec:
  jobTemplate:
    spec:
      template:
        metadata: {labels: {app: sweep}}
        spec:
          containers:
            - name: main
              image: registry.example.com/main:1.4.0
              command:
                - curl
                - http://gone.shop.svc/a # expect: unresolved-service-dns
              args:
                - --peer=till.shop.svc:81 # expect: unresolved-service-dns
