apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: shop, namespace: argocd}
spec:
  sourceRepos: ["https://git.example.com/shop/*"]
  destinations: [{server: "https://kubernetes.default.svc", namespace: "shop*"}]
  clusterResourceWhitelist: [{group: "", kind: Namespace}]
  namespaceResourceBlacklist: [{group: "", kind: ResourceQuota}]
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: a, namespace: argocd}
spec:
  project: shop
  destination: {server: "https://kubernetes.default.svc", namespace: shop}
  source:
    repoURL: https://git.example.com/other/deploy # expect: project-forbids-application error "has the source"
    path: a
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: b, namespace: argocd}
spec:
  project: shop
  destination: {server: "https://kubernetes.default.svc", namespace: shop}
  source:
    repoURL: https://git.example.com/shop/team/deploy.git # expect: project-forbids-application error "has the source"
    path: b
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: c, namespace: argocd}
spec:
  project: shop
  destination: {name: in-cluster, namespace: ledger} # expect: project-forbids-application error "namespace `ledger`"
  source:
    repoURL: https://git.example.com/shop/deploy.git
    path: c
