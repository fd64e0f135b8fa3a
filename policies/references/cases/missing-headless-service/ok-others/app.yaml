# No Service is asked for, or something else decides it.
apiVersion: db.example.com/v1
kind: Database
metadata: {name: orders, namespace: shop}
spec:
  instances: 2
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: a, namespace: shop}
spec:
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
  serviceName: orders-peers
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: c
  namespace: shop
  ownerReferences: [{kind: Database, name: orders, controller: true}]
spec:
  serviceName: gone
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Service
metadata: {name: listed, namespace: shop}
spec:
  clusterIPs: [None]
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: d, namespace: shop}
spec:
  serviceName: listed
  template:
    metadata: {labels: {app: d}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Service
metadata: {name: late, namespace: shop}
spec:
  clusterIP: "${IP}"
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: e, namespace: shop}
spec:
  serviceName: late
  template:
    metadata: {labels: {app: e}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
