# Something else supplies these images.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: c0
          image: ${IMAGE}
        - name: c1
          image: till:${TAG}
        - name: c2
          image: $(IMAGE)
        - name: c3
          image: ko://example.com/cmd/till
        - name: c4
          image: " "
        - name: istio-proxy
          image: auto
---
apiVersion: apps.openshift.io/v1
kind: DeploymentConfig
metadata:
  name: till
spec:
  triggers:
    - type: ImageChange
      imageChangeParams: {containerNames: [c0], from: {kind: ImageStreamTag, name: "till:1"}}
  selector: {app: till}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: c0
          image: till
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: patch
spec:
  template:
    spec:
      containers:
        - name: main
