apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      imagePullSecrets:
        - name: "" # expect: empty-pull-secret warning "has a pull secret without a name"
        - name: # expect: empty-pull-secret warning "has a pull secret without a name"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
