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
          image: "registry.example.com/till:${TAG}"
        - name: c1
          image: "${REGISTRY}/till"
        - name: c2
          image: "${IMAGE}"
        - name: c3
          image: "ghcr.io/${OWNER}/till"
        - name: c4
          image: "ghcr.io/ac${X}/till"
