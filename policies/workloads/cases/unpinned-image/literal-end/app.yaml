# A placeholder excuses only the part that it stands for.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
        - name: c0
          image: "${REGISTRY}/till" # expect: unpinned-image warning "of Deployment shop/till uses the image `${REGISTRY}/till`"
        - name: c1
          image: "${REGISTRY}/till:latest" # expect: unpinned-image warning "shop/till uses the image `${REGISTRY}/till:latest`"
