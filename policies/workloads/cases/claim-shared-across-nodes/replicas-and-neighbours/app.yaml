apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: a, namespace: shop}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: a}}] # expect: claim-shared-across-nodes warning "pods of Deployment shop/a share PersistentVolumeClaim shop/a"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: b, namespace: shop}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: b}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: c, namespace: shop}
spec:
  selector: {matchLabels: {app: c}}
  template:
    metadata: {labels: {app: c}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: b}}] # expect: claim-shared-across-nodes warning "and Deployment shop/c share PersistentVolumeClaim shop/b"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
