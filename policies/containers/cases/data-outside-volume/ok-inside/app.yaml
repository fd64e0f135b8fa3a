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
          args: [--data-dir=/data/db]
          volumeMounts: [{name: data, mountPath: /data}]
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
          volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: c
  namespace: shop
spec:
  selector: {matchLabels: {app: c}}
  volumeClaimTemplates: [{metadata: {name: data}}]
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: postgres:17
          volumeMounts: [{name: data, mountPath: /pg}]
          env: [{name: PGDATA, value: /pg/data}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: d
  namespace: shop
spec:
  selector: {matchLabels: {app: d}}
  volumeClaimTemplates: [{metadata: {name: data}}]
  template:
    metadata: {labels: {app: d}}
    spec:
      containers:
        - name: main
          image: bitnami/mysql:8.4
          volumeMounts: [{name: data, mountPath: /bitnami/mysql}]
