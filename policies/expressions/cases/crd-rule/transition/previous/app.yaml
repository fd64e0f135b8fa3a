apiVersion: example.com/v1
kind: Till
metadata: {name: a}
spec:
  class: a
---
apiVersion: example.com/v1
kind: Till
metadata: {name: b}
spec:
  class: a
