# In a partial input, it takes a slip in a key or a value, or a neighbour with a word of the selector.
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
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shard-1, namespace: shop}
spec:
  template:
    metadata: {labels: {app: shard-1}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Service
metadata: {name: a, namespace: shop}
spec:
  selector: {app: tlil} # expect: service-selects-nothing warning "Service shop/a selects `app=tlil`"
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: b, namespace: shop}
spec:
  selector: {ap: till} # expect: service-selects-nothing warning "Service shop/b selects `ap=till`"
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: c, namespace: shop}
spec:
  selector: {app: shard-2} # expect: service-selects-nothing warning "Service shop/c selects `app=shard-2`"
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: v1
kind: Service
metadata: {name: d, namespace: shop}
spec:
  selector: {app: elsewhere}
  ports:
    - {name: web, port: 80, targetPort: 8080}
