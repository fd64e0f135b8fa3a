apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          args: ["--url=$(URL)", "--literal=$$(POD_IP)", "--stage=$(STAGE)", "--tag=${TAG}"]
          env:
            - {name: HOST, value: ledger}
            - {name: URL, value: "http://$(HOST)/"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: b
  namespace: shop
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [sh, -c, "till --name=${NAME}"]
          env: [{name: NAME, value: till}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: c
  namespace: shop
spec:
  selector: {matchLabels: {app: c}}
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          args: ["--address=$(POD_IP)"]
          envFrom: [{configMapRef: {name: till}}]
