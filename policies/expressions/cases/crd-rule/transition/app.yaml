apiVersion: example.com/v1
kind: Till
metadata: {name: a}
spec:
  class: b # expect: crd-rule error "it cannot change"
---
apiVersion: example.com/v1
kind: Till
metadata: {name: b}
spec:
  class: a
