apiVersion: apps/v1
kind: Deployment
metadata:
  name: resizer
  namespace: shop
spec:
  template:
    spec:
      containers:
        - name: resizer
          image: registry.example.com/resizer:1.4.2
      volumes:
        - name: uploads
          persistentVolumeClaim:
            claimName: uploads # expect: single-node-claim-shared
