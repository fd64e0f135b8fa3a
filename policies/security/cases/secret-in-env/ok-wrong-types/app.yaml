# None of these is a variable with a literal value.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  containers:
    - name: main
      image: till:1
      env: [null, 3, {name: [A_PASSWORD], value: é}, {name: B_PASSWORD, value: {a: b}}, {name: é, value: "é:é@="}]
---
apiVersion: example.com/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    spec:
      containers: [{name: main, env: [{name: DB_PASSWORD, value: hunter22}]}]
