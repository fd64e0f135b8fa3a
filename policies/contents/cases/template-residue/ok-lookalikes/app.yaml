apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          env:
            - {name: V0, value: "100%!"}
            - {name: V1, value: "map[string]int"}
            - {name: V2, value: "bitmap[a:b]"}
            - {name: V3, value: "1e+3"}
            - {name: V4, value: "../svc"}
            - {name: V5, value: "{{ if eq .a '<no value>' }}"}
            - {name: V6, value: "{{ .Release.Name }}"}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: a
  namespace: shop
data:
  check.sh: '[ "$a" = "<nil>" ]'
  rules.yaml: "expr: bytes > 1e+09"
