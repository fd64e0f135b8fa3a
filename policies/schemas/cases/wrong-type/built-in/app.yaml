apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      hostNetwork: "true" # expect: wrong-type error "Deployment till is read as a string"
      containers:
        - name: till
          image: till:1
          ports: # expect: wrong-type error "Deployment till is read as a mapping"
            containerPort: 8080
          command: till --serve # expect: wrong-type error "Deployment till is read as a string"
  replicas: "3" # expect: wrong-type error "Deployment till is read as a string"
