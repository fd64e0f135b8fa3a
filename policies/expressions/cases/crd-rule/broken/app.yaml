apiVersion: example.com/v1
kind: Till
metadata: {name: a}
spec:
  class: a
  least: 4 # expect: crd-rule error "it is above 3"
---
apiVersion: example.com/v1
kind: Till
metadata: {name: b}
spec:
  least: 3
