apiVersion: v1
kind: Service
metadata:
  name: a
  namespace: shop
  annotations:
    cert-manager.io/cluster-isuer: a # expect: misspelt-annotation warning "shop/a has the annotation `cert-manager.io/cluster-isuer`"
    certmanager.k8s.io/issuer: a # expect: misspelt-annotation warning "shop/a has the annotation `certmanager.k8s.io/issuer`"
    prometheus.io/Scrape: "true" # expect: misspelt-annotation warning "Service shop/a has the annotation `prometheus.io/Scrape`"
    promethues.io/port: "80" # expect: misspelt-annotation warning "Service shop/a has the annotation `promethues.io/port`"
    helm.sh/hook_weight: "1" # expect: misspelt-annotation warning "Service shop/a has the annotation `helm.sh/hook_weight`"
    helm.sh/hook: pre-install,postinstall # expect: misspelt-annotation warning "`helm.sh/hook` of Service shop/a has `postinstall`"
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
        linkerd.io/injet: enabled # expect: misspelt-annotation warning "Deployment shop/b has the annotation `linkerd.io/injet`"
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
