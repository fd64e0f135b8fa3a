apiVersion: v1
kind: Secret
metadata: {name: registry}
type: kubernetes.io/dockerconfigjson
data:
  .dockerconfigjson: e30=
  empty: ""
  wrapped: |
    aGVsbG8g
    d29ybGQ=
  later: ${PASSWORD}
  vault: <path:shop/till#password>
  encrypted: ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]
