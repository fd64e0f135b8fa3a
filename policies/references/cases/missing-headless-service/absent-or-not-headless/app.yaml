# A known Service is judged anywhere, and an absent one where the input is complete.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Service
metadata: {name: peers, namespace: shop}
spec:
  clusterIP: None
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: front, namespace: shop}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: a, namespace: shop}
spec:
  serviceName: peers
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: b, namespace: shop}
spec:
  serviceName: front # expect: missing-headless-service warning "StatefulSet shop/b is governed by Service shop/front"
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: c, namespace: shop}
spec:
  serviceName: gone # expect: missing-headless-service warning "StatefulSet shop/c is governed by Service `gone`"
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: d, namespace: books}
spec:
  serviceName: gone
  template:
    metadata: {labels: {app: d}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
