apiVersion: v1
kind: Pod # expect: bare-pod warning "Service shop/a depends on Pod shop/a"
metadata: {name: a, namespace: shop, labels: {app: a}}
spec: {containers: [{name: main, image: "registry.example.com/till:1.4.2"}]}
---
apiVersion: v1
kind: Service
metadata: {name: a, namespace: shop}
spec:
  selector: {app: a}
  ports: [{port: 80, targetPort: 8080}]
