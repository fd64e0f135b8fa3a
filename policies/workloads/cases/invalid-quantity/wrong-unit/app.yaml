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
              memory: 512m # expect: invalid-quantity
              cpu: 100M # expect: invalid-quantity
            limits:
              ephemeral-storage: 10 # expect: invalid-quantity
