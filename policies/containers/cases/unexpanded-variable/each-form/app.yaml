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
          env:
            - {name: URL, value: "http://$(HOST)/"} # expect: unexpanded-variable warning "shop/a uses `$(HOST)` before it defines it"
            - {name: HOST, value: ledger}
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
          args: ["--name=${NAME}"] # expect: unexpanded-variable warning "Deployment shop/b writes `NAME` for a shell"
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
          args: ["--address=$(POD_IP)"] # expect: unexpanded-variable warning "container `main` of Deployment shop/c uses `$(POD_IP)`"
