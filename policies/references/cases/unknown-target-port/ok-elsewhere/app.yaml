# One selected workload is enough. Numbers, injected ports and placeholders are not judged.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
          ports: [{name: web, containerPort: 8080}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till-worker, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Service
metadata: {name: a, namespace: shop}
spec:
  selector: {app: till}
  ports:
    - {port: 80, targetPort: web}
---
apiVersion: v1
kind: Service
metadata: {name: b, namespace: shop}
spec:
  selector: {app: till}
  ports:
    - {port: 80, targetPort: 9090}
---
apiVersion: v1
kind: Service
metadata: {name: c, namespace: shop}
spec:
  selector: {app: till}
  ports:
    - {port: 80, targetPort: linkerd-admin}
---
apiVersion: v1
kind: Service
metadata: {name: d, namespace: shop}
spec:
  selector: {app: till}
  ports:
    - {port: 80, targetPort: "${PORT}"}
---
apiVersion: v1
kind: Service
metadata: {name: e, namespace: shop}
spec:
  selector: {app: gone}
  ports:
    - {port: 80, targetPort: web}
---
apiVersion: batch/v1
kind: Job
metadata: {name: migrate, namespace: shop}
spec:
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Service
metadata: {name: f, namespace: shop}
spec:
  selector: {app: db}
  ports:
    - {port: 80, targetPort: sql}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kiosk}
spec:
  template:
    metadata: {labels: {app: kiosk}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Service
metadata: {name: g, namespace: shop}
spec:
  selector: {app: kiosk}
  ports:
    - {port: 80, targetPort: web}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: late, namespace: shop}
spec:
  template:
    metadata: {labels: {app: late}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
          ports: [{name: "${NAME}", containerPort: 80}]
---
apiVersion: v1
kind: Service
metadata: {name: h, namespace: shop}
spec:
  selector: {app: late}
  ports:
    - {port: 80, targetPort: web}
