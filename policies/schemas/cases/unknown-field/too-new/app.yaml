apiVersion: v1
kind: Pod
metadata: {name: till}
spec:
  resources: {limits: {cpu: 1}} # expect: unknown-field error "Pod till has an unknown field `resources`"
  containers: [{name: till, image: "till:1"}]
