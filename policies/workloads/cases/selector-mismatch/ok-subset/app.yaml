# The template may have more labels, and NotIn holds for an absent one.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till, tier: web}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: expressions
spec:
  selector:
    matchLabels: {app: till}
    matchExpressions: [{key: tier, operator: In, values: [db, web]}, {key: zone, operator: NotIn, values: [a]}]
  template:
    metadata:
      labels: {app: till, tier: web}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: empty-value
spec:
  selector: {matchLabels: {app: ""}}
  template:
    metadata:
      labels: {app: ""}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
