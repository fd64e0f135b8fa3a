# An empty selector covers its own namespace only.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: all, namespace: shop}
spec:
  podSelector: {}
---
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
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: some, namespace: books}
spec:
  podSelector: {matchLabels: {app: ledger}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: books}
spec:
  template:
    metadata: {labels: {app: ledger}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: audit, namespace: books} # expect: no-network-policy note "NetworkPolicy selects the pods of Deployment books/audit"
spec:
  template:
    metadata: {labels: {app: audit}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: agent, namespace: books}
spec:
  template:
    metadata: {labels: {app: agent}}
    spec:
      hostNetwork: true
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: late, namespace: books}
spec:
  template:
    metadata: {labels: {app: "${APP}"}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
