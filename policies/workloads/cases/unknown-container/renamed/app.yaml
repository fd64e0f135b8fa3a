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
          env:
            - name: GOMEMLIMIT
              valueFrom: {resourceFieldRef: {containerName: server, resource: limits.memory}} # expect: unknown-container error "no container `server` to read resources from"
