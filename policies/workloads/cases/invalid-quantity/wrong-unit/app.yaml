apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          resources:
            requests:
              memory: 512m # expect: invalid-quantity warning "`memory: 512m` in container `main` of Deployment shop/till"
              cpu: 100M # expect: invalid-quantity warning "`cpu: 100M` in container `main` of Deployment shop/till"
            limits:
              ephemeral-storage: 10 # expect: invalid-quantity warning "10` in container `main` of Deployment shop/till"
