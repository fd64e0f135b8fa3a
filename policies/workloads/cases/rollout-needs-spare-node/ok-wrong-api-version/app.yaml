# `unknown-kind` reports this. It is no workload, and must not stop the rule.
apiVersion: v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    spec:
      containers:
        - {name: main, image: registry.example.com/till:1.4.2, ports: [{containerPort: 80, hostPort: 80}]}
