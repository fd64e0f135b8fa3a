apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          securityContext: {readOnlyRootFilesystem: true}
          args: [--data-dir=/var/lib/till] # expect: read-only-destination warning "`main` of Deployment shop/a writes to `/var/lib/till`"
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
      volumes: [{name: v, configMap: {name: till}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [sh, -c, "date > /etc/till/started"] # expect: read-only-destination warning "`main` of Deployment shop/b writes to `/etc/till/started`"
          volumeMounts: [{name: v, mountPath: /etc/till}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: c
  namespace: shop
spec:
  selector: {matchLabels: {app: c}}
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: nginx:1.29 # expect: read-only-destination warning "Deployment shop/c has no place to write"
          securityContext: {readOnlyRootFilesystem: true}
