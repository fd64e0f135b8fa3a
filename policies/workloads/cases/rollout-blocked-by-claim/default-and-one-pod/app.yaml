apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: a, namespace: shop}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  replicas: 1 # expect: rollout-blocked-by-claim warning "an update of Deployment shop/a can hang"
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: a}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: b, namespace: shop}
spec: {accessModes: [ReadWriteOncePod], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: b}}] # expect: rollout-blocked-by-claim warning "an update of Deployment shop/b can hang"
      nodeName: n1
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
