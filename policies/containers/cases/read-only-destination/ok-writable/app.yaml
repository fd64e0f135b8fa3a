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
      volumes: [{name: v, emptyDir: {}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          securityContext: {readOnlyRootFilesystem: true}
          args: [--data-dir=/var/lib/till/db]
          volumeMounts: [{name: v, mountPath: /var/lib/till}]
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
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          securityContext: {readOnlyRootFilesystem: true}
          command: [sh, -c, "date > /dev/stdout"]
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
      volumes: [{name: v, emptyDir: {}}]
      containers:
        - name: main
          image: nginx:1.29
          securityContext: {readOnlyRootFilesystem: true}
          volumeMounts: [{name: v, mountPath: /tmp}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: d
  namespace: shop
spec:
  selector: {matchLabels: {app: d}}
  template:
    metadata: {labels: {app: d}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          args: [--data-dir=/var/lib/till]
