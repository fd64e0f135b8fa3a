apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: staging
spec:
  replicas: 1
  template:
    spec:
      containers:
        - name: till
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: prod-shop
spec:
  template:
    spec:
      containers:
        - name: till
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: stock
  namespace: prod-shop
spec:
  replicas: 2
  template:
    spec:
      containers:
        - name: stock
          image: registry.example.com/stock:1.4.2
