apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: a, namespace: kube-system}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: a, namespace: default}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: books, namespace: shop}
spec:
  destination: {namespace: books}
  syncPolicy: {syncOptions: [CreateNamespace=true]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: a, namespace: books}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: stock, namespace: shop}
spec:
  targetNamespace: stock
  install: {createNamespace: true}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: a, namespace: stock}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: a, namespace: legacy}
