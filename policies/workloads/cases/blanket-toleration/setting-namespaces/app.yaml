# Only the listed namespaces are checked.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: kube-system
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
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      tolerations:
        - operator: Exists
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
