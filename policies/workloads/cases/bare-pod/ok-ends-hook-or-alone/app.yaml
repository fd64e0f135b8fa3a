apiVersion: v1
kind: Pod
metadata: {name: a, namespace: shop, labels: {app: a}}
spec: {restartPolicy: Never, containers: [{name: main, image: "registry.example.com/till:1.4.2"}]}
---
apiVersion: v1
kind: Service
metadata: {name: a, namespace: shop}
spec:
  selector: {app: a}
  ports: [{port: 80, targetPort: 8080}]
---
apiVersion: v1
kind: Pod
metadata: {name: b, namespace: shop, labels: {app: b}, annotations: {helm.sh/hook: post-install}}
spec: {containers: [{name: main, image: "registry.example.com/till:1.4.2"}]}
---
apiVersion: v1
kind: Service
metadata: {name: b, namespace: shop}
spec:
  selector: {app: b}
  ports: [{port: 80, targetPort: 8080}]
---
apiVersion: v1
kind: Pod
metadata: {name: c, namespace: shop, labels: {app: c}}
spec: {containers: [{name: main, image: "registry.example.com/till:1.4.2"}]}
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
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Service
metadata: {name: d, namespace: shop}
spec:
  selector: {app: d}
  ports: [{port: 80, targetPort: 8080}]
