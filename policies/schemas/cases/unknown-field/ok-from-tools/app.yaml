apiVersion: v1
kind: Secret
metadata: {name: till, creationTimestamp: null}
data: {key: "ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]"}
sops: {mac: "ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]", version: 3.9.0}
---
apiVersion: v1
kind: Service
metadata: {name: till}
spec: {ports: [{port: 80}], "${EXTRA}": true}
status: {loadBalancer: {}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: exported-by-oc}
rules: [{apiGroups: [""], resources: [pods], verbs: [get], attributeRestrictions: null}]
