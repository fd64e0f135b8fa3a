apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - {name: main, image: 'till:1'}
        - name: proxy
          image: proxy:latest # expect: admission-denied error "denies the pods of Deployment shop/till: pin the image"
        - {name: agent, image: 'agent:1'}
