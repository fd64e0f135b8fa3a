apiVersion: v1
kind: Secret
metadata: {name: plain}
data:
  password: not encoded # expect: invalid-value
---
apiVersion: v1
kind: Secret
metadata: {name: registry}
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: "user:password" # expect: invalid-value
