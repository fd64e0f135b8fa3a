apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      topologySpreadConstraints:
        - labelSelector: {matchLabels: {app: till}}
        - labelSelector: {matchLabels: {name: till}} # expect: selector-selects-nothing warning "Deployment till selects `name=till`"
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector: {matchLabels: {app: till, tier: web}} # expect: selector-selects-nothing warning "Deployment till selects `app=till,tier=web`"
            - labelSelector: {matchLabels: {app: ledger}}
            - {labelSelector: {matchLabels: {name: till}}, namespaces: [books]}
      containers:
        - name: main
          image: till:1
