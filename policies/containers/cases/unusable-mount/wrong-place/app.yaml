apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      volumes: [{name: settings, configMap: {name: settings}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts: [{name: settings, mountPath: /etc}] # expect: unusable-mount warning "shop/a hides a folder of the system"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      volumes: [{name: settings, configMap: {name: settings}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts:
            - {name: settings, mountPath: /etc/till}
            - {name: settings, mountPath: /etc/till/more.yaml, subPath: till.yaml} # expect: unusable-mount warning "is a file inside a read-only volume"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: c, namespace: shop}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: c, namespace: shop}
spec:
  selector: {matchLabels: {app: c}}
  template:
    metadata: {labels: {app: c}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: c}}]
      containers:
        - name: main
          image: postgres:17
          volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}] # expect: unusable-mount warning "of a disk, where `lost+found` stops `initdb`"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: d, namespace: shop}
spec:
  selector: {matchLabels: {app: d}}
  template:
    metadata: {labels: {app: d}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: c}}]
      containers:
        - name: main
          image: postgres:17
          env: [{name: PGDATA, value: /var/lib/postgresql/data/pgdata}]
          volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]
