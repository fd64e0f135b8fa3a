apiVersion: v1
kind: Secret
metadata: {name: plain}
data:
  password: not encoded # expect: invalid-value error "`data.password` in Secret plain is not base64"
---
apiVersion: v1
kind: Secret
metadata: {name: registry}
type: kubernetes.io/dockerconfigjson
stringData:
  .dockerconfigjson: "user:password" # expect: invalid-value error "Secret registry is not a JSON object"
