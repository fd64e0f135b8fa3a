apiVersion: v1
kind: Pod
metadata: {name: till}
spec:
  containers:
    - name: till
      image: till:1
      imagePullPolcy: Always # expect: unknown-field
---
apiVersion: v1
kind: Service
metadata: {name: till}
specs: # expect: unknown-field
  ports: [{port: 80}]
