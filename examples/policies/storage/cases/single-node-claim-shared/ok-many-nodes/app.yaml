apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: uploads
  namespace: shop
spec:
  accessModes: [ReadWriteMany]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  template:
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1.4.2
      volumes:
        - name: uploads
          persistentVolumeClaim:
            claimName: uploads
---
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
            claimName: uploads
