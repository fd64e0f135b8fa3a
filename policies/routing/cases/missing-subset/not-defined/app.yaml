apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: till, namespace: shop}
spec:
  http:
    - route:
        - destination: {host: till, subset: stable}
        - destination: {host: till.shop.svc.cluster.local, subset: canary} # expect: missing-subset warning "routes to the subset `canary` of `till`"
        - destination: {host: ledger, subset: stable}
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata: {name: till, namespace: shop}
spec:
  host: till
  subsets: [{name: stable}]
