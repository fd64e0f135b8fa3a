apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: till, namespace: shop}
spec:
  http:
    - route:
        - destination: {host: till, subset: stable}
        - destination: {host: till.shop.svc.cluster.local, subset: canary}
        - destination: {host: ledger, subset: stable}
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata: {name: till, namespace: shop}
spec:
  host: till.shop.svc.cluster.local
  subsets: [{name: stable}, {name: canary}]
