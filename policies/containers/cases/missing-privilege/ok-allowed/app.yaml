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
          command: [chown, -R, "1000", /data]
          securityContext: {runAsUser: 0, capabilities: {drop: [ALL], add: [CHOWN]}}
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
      securityContext: {runAsUser: 1000}
      volumes: [{name: data, persistentVolumeClaim: {claimName: a}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [sh, -c, "chown 1000 /data || true"]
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
          ports: [{containerPort: 80}]
          securityContext: {capabilities: {add: [NET_BIND_SERVICE]}}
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
          image: postgres:17
          securityContext: {runAsUser: 999, capabilities: {drop: [ALL]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: e, namespace: shop}
spec:
  selector: {matchLabels: {app: e}}
  template:
    metadata: {labels: {app: e}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          ports: [{containerPort: 80}]
