# Peers in other namespaces, and empty selectors, are left alone.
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
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: a, namespace: shop}
spec:
  podSelector: {matchLabels: {app: gone}} # expect: selector-selects-nothing warning "NetworkPolicy shop/a selects `app=gone`"
  ingress:
    - from:
        - podSelector: {matchLabels: {app: till}}
        - podSelector: {matchLabels: {app: gone}} # expect: selector-selects-nothing warning "NetworkPolicy shop/a selects `app=gone`"
        - namespaceSelector: {}
  egress:
    - to:
        - {namespaceSelector: {}, podSelector: {matchLabels: {k8s-app: kube-dns}}}
        - ipBlock: {cidr: 10.0.0.0/8}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: deny, namespace: empty}
spec:
  podSelector: {}
---
apiVersion: projectcalico.org/v3
kind: NetworkPolicy
metadata: {name: calico, namespace: shop}
spec:
  podSelector: {matchLabels: {app: gone}}
