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
  bare: gone.shop.svc # expect: unresolved-service-dns warning "has `gone.shop.svc`, the address of Service `gone`"
  upper: GONE.Shop.SVC.Cluster.Local # expect: unresolved-service-dns warning "`GONE.Shop.SVC.Cluster.Local`, the address of Service `gone`"
  rooted: gone.shop.svc.cluster.local.:80 # expect: unresolved-service-dns warning "the address of Service `gone`"
  login: postgres://user@gone.shop.svc/db # expect: unresolved-service-dns warning "has `gone.shop.svc`, the address of Service `gone`"
  listed: "[till.shop.svc,gone.shop.svc]" # expect: unresolved-service-dns warning "has `gone.shop.svc`, the address of Service `gone`"
  pod: gone-0.gone.shop.svc:7000 # expect: unresolved-service-dns warning "has `gone.shop.svc:7000`, the address of Service `gone`"
  port: TILL.shop.svc.cluster.local.:81 # expect: unresolved-service-dns warning "ConfigMap shop/urls has `TILL.shop.svc.cluster.local.:81`"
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
                - http://gone.shop.svc/a # expect: unresolved-service-dns warning "has `gone.shop.svc`, the address of Service `gone`"
              args:
                - --peer=till.shop.svc:81 # expect: unresolved-service-dns warning "CronJob shop/sweep has `till.shop.svc:81`"
