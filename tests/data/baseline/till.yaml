apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector:
    matchLabels: {app: till}
  template:
    metadata:
      labels: {app: till}
    spec:
      hostNetwork: true
      tolerations:
        - {operator: Exists, effect: NoExecute}
      containers:
        - name: main
          image: registry.example/till:latest
          env:
            - {name: CURRENCY, value: EUR}
            - {name: CURRENCY, value: GBP}
