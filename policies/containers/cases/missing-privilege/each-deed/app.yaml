apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      securityContext: {runAsUser: 1000}
      volumes: [{name: data, persistentVolumeClaim: {claimName: a}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [chown, -R, "1000", /data] # expect: missing-privilege warning "shop/a changes the owner of a volume"
          volumeMounts: [{name: data, mountPath: /data}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: a}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [sh, -c, "mkdir -p /data/db && chown 1000 /data/db"] # expect: missing-privilege warning "shop/b changes the owner of a volume"
          securityContext: {capabilities: {drop: [ALL]}}
          volumeMounts: [{name: data, mountPath: /data}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: c, namespace: shop}
spec:
  selector: {matchLabels: {app: c}}
  template:
    metadata: {labels: {app: c}}
    spec:
      securityContext: {runAsUser: 1000}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          ports: [{containerPort: 80}] # expect: missing-privilege warning "of Deployment shop/c listens on port 80"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: d, namespace: shop}
spec:
  selector: {matchLabels: {app: d}}
  template:
    metadata: {labels: {app: d}}
    spec:
      containers:
        - name: main
          image: postgres:17 # expect: missing-privilege warning "that changes its user as it starts"
          securityContext: {capabilities: {drop: [ALL]}}
