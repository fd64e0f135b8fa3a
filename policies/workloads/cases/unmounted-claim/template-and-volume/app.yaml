apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {app: a}}
  volumeClaimTemplates:
    - metadata: {name: data} # expect: unmounted-claim warning "StatefulSet shop/a mounts the persistent volume `data`"
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: b
  namespace: shop
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      volumes:
        - {name: data, persistentVolumeClaim: {claimName: b}} # expect: unmounted-claim warning "Deployment shop/b mounts the persistent volume `data`"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
