apiVersion: v1
kind: Service
metadata: {name: till, namespace: shop, labels: {app: till}}
spec:
  selector: {app: till}
  ports: [{name: web, port: 80, targetPort: 8080}]
---
apiVersion: networking.istio.io/v1
kind: ServiceEntry
metadata: {name: legacy, namespace: shop}
spec:
  hosts: [legacy]
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: till, namespace: shop}
spec:
  http:
    - route:
        - destination: {host: till, port: {number: 80}}
        - destination: {host: till.shop.svc.cluster.local, port: {number: 8080}} # expect: missing-backend error "VirtualService shop/till sends requests to port `8080`"
        - destination: {host: ledger} # expect: missing-backend error "VirtualService shop/till sends requests to Service `ledger`"
        - destination: {host: ledger.books.svc.cluster.local} # expect: missing-backend error "requests to Service `ledger` in namespace books"
        - destination: {host: legacy}
        - destination: {host: payments.example.com}
      mirror: {host: shadow} # expect: missing-backend error "VirtualService shop/till sends requests to Service `shadow`"
  tcp:
    - route:
        - destination: {host: stock} # expect: missing-backend error "VirtualService shop/till sends requests to Service `stock`"
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
metadata: {name: till, namespace: shop}
spec:
  routes:
    - services:
        - {name: till, port: web}
        - {name: till, port: 81} # expect: missing-backend error "IngressRoute shop/till sends requests to port `81`"
        - {name: ledger, port: 80} # expect: missing-backend error "IngressRoute shop/till sends requests to Service `ledger`"
        - {name: api@internal, kind: TraefikService}
