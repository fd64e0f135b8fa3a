apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          lifecycle: {preStop: {exec: {command: [sleep, "60"]}}} # expect: grace-period-too-short warning "shop/a sleeps 60 seconds before it stops"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      terminationGracePeriodSeconds: 10
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          lifecycle: {preStop: {exec: {command: [sh, -c, "sleep 20; nginx -s quit"]}}} # expect: grace-period-too-short warning "shop/b sleeps 20 seconds before it stops"
