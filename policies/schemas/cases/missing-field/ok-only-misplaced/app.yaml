apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    containers: [{name: till, image: "till:1"}]
---
apiVersion: v1
kind: Pod
metadata: {name: misspelt}
spec: {containers: [{name: till, imgae: "till:1"}]}
