apiVersion: v1
kind: Pod
metadata: {name: till}
spec:
  resources: {limits: {cpu: 1}} # expect: unknown-field
  containers: [{name: till, image: "till:1"}]
