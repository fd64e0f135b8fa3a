# Another cluster domain, and Services that something else provides.
apiVersion: v1
kind: ConfigMap
metadata: {name: urls, namespace: shop}
data:
  ours: gone.shop.svc.corp.example # expect: unresolved-service-dns warning "`gone.shop.svc.corp.example`, the address of Service `gone`"
  other-zone: gone.shop.svc.cluster.local
  assumed: collector.watch.svc:4317
