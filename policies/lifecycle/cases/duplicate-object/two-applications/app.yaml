---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: ledger, namespace: argocd}
spec:
  project: default
  destination: {server: "https://kubernetes.default.svc", namespace: shop}
  source:
    repoURL: https://git.example.com/shop/deploy.git
    path: apps/ledger
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: till, namespace: argocd}
spec:
  project: default
  destination: {server: "https://kubernetes.default.svc", namespace: shop}
  source:
    repoURL: https://git.example.com/shop/deploy.git
    path: apps/till
