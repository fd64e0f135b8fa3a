# The Service may be there already.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main # expect: no-readiness-probe note "Deployment shop/till is behind Service shop/till"
          image: registry.example.com/till:1.4.2
