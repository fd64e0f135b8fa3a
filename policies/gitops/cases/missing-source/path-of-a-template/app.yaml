apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: till, namespace: argocd}
spec:
  project: default
  destination: {name: in-cluster, namespace: shop}
  source:
    repoURL: https://git.example.com/shop/deploy.git
    path: apps/<CLUSTER_NAME>/till # expect: missing-source warning "not in its source"
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: home, namespace: argocd}
spec:
  project: default
  destination: {name: in-cluster, namespace: shop}
  source:
    repoURL: https://git.example.com/shop/deploy.git
    path: apps/home/till
