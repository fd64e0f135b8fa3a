apiVersion: example.com/v1
kind: Till
metadata: {name: a}
spec:
  least: "4"
---
apiVersion: example.com/v1
kind: Till
metadata: {name: b}
spec:
  least: 4
  mots: 5
