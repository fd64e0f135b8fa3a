# Controllers add labels. The StatefulSet has no third pod.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: log, namespace: shop}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: log}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata: {name: sweep, namespace: shop}
spec:
  template:
    metadata: {labels: {app: sweep}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web, namespace: shop}
spec:
  strategy:
    canary:
      canaryMetadata: {labels: {track: canary}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Service
metadata: {name: a, namespace: shop}
spec:
  selector: {statefulset.kubernetes.io/pod-name: log-1}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: b, namespace: shop}
spec:
  selector: {statefulset.kubernetes.io/pod-name: log-2} # expect: service-selects-nothing warning "shop/b selects `statefulset.kubernetes.io/pod-name=log-2`"
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: c, namespace: shop}
spec:
  selector: {app: log, apps.kubernetes.io/pod-index: "0"}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: d, namespace: shop}
spec:
  selector: {job-name: sweep}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: e, namespace: shop}
spec:
  selector: {app: web, track: canary}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: f, namespace: shop}
spec:
  selector: {app: web, track: stable} # expect: service-selects-nothing warning "Service shop/f selects `app=web,track=stable`"
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: g, namespace: shop}
spec:
  selector: {app: log, vault-active: "true"}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: h, namespace: shop}
spec:
  selector: {app: gone, vault-active: "true"} # expect: service-selects-nothing warning "Service shop/h selects `app=gone,vault-active=true`"
  ports:
    - {name: web, port: 80, targetPort: 8080}
