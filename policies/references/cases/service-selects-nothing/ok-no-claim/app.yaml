# These Services do not rely on a selector, or it is not yet known.
apiVersion: v1
kind: Service
metadata: {name: manual, namespace: shop}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: alias, namespace: shop}
spec:
  type: ExternalName
  selector: {app: gone}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: later, namespace: shop}
spec:
  selector: {app: "${APP}"}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata:
  name: owned
  namespace: shop
  ownerReferences: [{kind: Database, name: orders, controller: true}]
spec:
  selector: {app: gone}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: function, namespace: shop}
spec:
  selector: {app: gone}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  template:
    metadata: {labels: {tier: "${TIER}"}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Service
metadata: {name: a, namespace: shop}
spec:
  selector: {tier: web}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: "${NAMESPACE}"}
spec:
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Service
metadata: {name: b, namespace: shop}
spec:
  selector: {app: b}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: c}
spec:
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Service
metadata: {name: c, namespace: shop}
spec:
  selector: {app: c}
  ports:
    - {name: web, port: 80, targetPort: 8080}
