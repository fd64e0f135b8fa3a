apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: argocd, namespace: argocd}
spec:
  project: default
  destination: {server: "https://kubernetes.default.svc", namespace: argocd}
  source:
    repoURL: https://git.example.com/shop/deploy.git
    path: apps/argocd
---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: shop, namespace: argocd}
