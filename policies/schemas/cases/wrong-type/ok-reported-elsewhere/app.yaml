apiVersion: v1
kind: Pod
metadata: {name: till}
spec:
  containers:
    - name: till
      image: till:1
      env: [{name: PORT, value: 8080}]
      resources: {limits: {cpu: true}}
