apiVersion: v1
kind: Pod
metadata: {name: till}
spec:
  containers: [] # expect: missing-field error "in Pod till has an empty `containers`"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: till}
rules:
  - {apiGroups: [""], resources: [pods]} # expect: missing-field error "`rules[0]` in Role till has no `verbs`"
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate}
spec:
  template:
    spec: # expect: missing-field error "`spec.template.spec` in Job migrate has no `restartPolicy`"
      containers: [{name: migrate, image: "till:1"}]
---
apiVersion: v1
kind: Secret
metadata: {name: tls}
type: kubernetes.io/tls
stringData: {tls.crt: text} # expect: missing-field error "`stringData` in Secret tls has no `tls.key`"
