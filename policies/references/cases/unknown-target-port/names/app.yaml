# A sidecar serves a port, but an init container does not, and the protocol must agree.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      initContainers:
        - {name: proxy, restartPolicy: Always, ports: [{name: admin, containerPort: 9901}]}
        - {name: prepare, ports: [{name: early, containerPort: 81}]}
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
          ports: [{name: web, containerPort: 8080}]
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
    - {port: 80, targetPort: admin}
---
apiVersion: v1
kind: Service
metadata: {name: c, namespace: shop}
spec:
  selector: {app: till}
  ports:
    - {port: 80, targetPort: http} # expect: unknown-target-port error "Service shop/c targets the TCP port `http`"
---
apiVersion: v1
kind: Service
metadata: {name: d, namespace: shop}
spec:
  selector: {app: till}
  ports:
    - {port: 80, targetPort: early} # expect: unknown-target-port error "Service shop/d targets the TCP port `early`"
---
apiVersion: v1
kind: Service
metadata: {name: e, namespace: shop}
spec:
  selector: {app: till}
  ports:
    - {port: 80, targetPort: web, protocol: UDP} # expect: unknown-target-port error "Service shop/e targets the UDP port `web`"
