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
kind: Till
metadata: {name: front, annotations: {argocd.argoproj.io/sync-options: SkipDryRunOnMissingResource=true}}
