apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {app: a}}
  volumeClaimTemplates: [{metadata: {name: data}}]
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          args: [--data-dir=/var/lib/till]
          volumeMounts: [{name: data, mountPath: /data}] # expect: data-outside-volume warning "data in `/var/lib/till`, outside its persistent volume"
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: b
  namespace: shop
spec:
  selector: {matchLabels: {app: b}}
  volumeClaimTemplates: [{metadata: {name: data}}]
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: postgres:17
          volumeMounts: [{name: data, mountPath: /var/lib/postgres}] # expect: data-outside-volume warning "data in `/var/lib/postgresql`, outside its persistent volume"
