# Both the namespace and the name must match.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api-proxy
  namespace: edge
spec:
  selector: {matchLabels: {app: api-proxy}}
  template:
    metadata:
      labels: {app: api-proxy}
    spec:
      tolerations:
        - operator: Exists
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api-proxy
  namespace: shop
spec:
  selector: {matchLabels: {app: api-proxy}}
  template:
    metadata:
      labels: {app: api-proxy}
    spec:
      tolerations:
        - operator: Exists # expect: blanket-toleration warning "tolerates every taint with no time limit"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: edge
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      tolerations:
        - operator: Exists # expect: blanket-toleration warning "tolerates every taint with no time limit"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
