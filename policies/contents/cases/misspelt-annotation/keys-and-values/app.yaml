apiVersion: v1
kind: Service
metadata:
  name: a
  namespace: shop
  annotations:
    cert-manager.io/cluster-isuer: a # expect: misspelt-annotation
    certmanager.k8s.io/issuer: a # expect: misspelt-annotation
    prometheus.io/Scrape: "true" # expect: misspelt-annotation
    promethues.io/port: "80" # expect: misspelt-annotation
    helm.sh/hook_weight: "1" # expect: misspelt-annotation
    helm.sh/hook: pre-install,postinstall # expect: misspelt-annotation
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: b
  namespace: shop
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata:
      labels: {app: b}
      annotations:
        linkerd.io/injet: enabled # expect: misspelt-annotation
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
