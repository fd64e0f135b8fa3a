---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: operator, namespace: argocd}
spec:
  project: default
  destination: {server: "https://kubernetes.default.svc", namespace: shop}
  source:
    repoURL: https://git.example.com/shop/deploy.git
    path: apps/operator
---
apiVersion: shop.example.com/v1
kind: Till # expect: install-order error "which waits for Application argocd/shop"
metadata: {name: front}
