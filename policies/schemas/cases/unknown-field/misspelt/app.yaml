apiVersion: v1
kind: Pod
metadata: {name: till}
spec:
  containers:
    - name: till
      image: till:1
      imagePullPolcy: Always # expect: unknown-field error "Pod till has an unknown field `imagePullPolcy`"
---
apiVersion: v1
kind: Service
metadata: {name: till}
specs: # expect: unknown-field error "Service till has an unknown field `specs`"
  ports: [{port: 80}]
