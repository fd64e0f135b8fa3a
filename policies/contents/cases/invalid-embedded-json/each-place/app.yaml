apiVersion: v1
kind: ConfigMap
metadata:
  name: a
  namespace: shop
  annotations:
    example.com/checks: '[{"url": http}]' # expect: invalid-embedded-json warning "`example.com/checks` in ConfigMap shop/a is not JSON"
data:
  till.json: | # expect: invalid-embedded-json warning "`till.json` in ConfigMap shop/a is not JSON"
    {"currencies": ["EUR",], "legend": "x"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: b
  namespace: shop
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          env: [{name: LIMITS, value: '{"a": 1'}] # expect: invalid-embedded-json warning "`LIMITS` in Deployment shop/b is not JSON"
