apiVersion: v1
kind: Pod
metadata:
  name: till
  labels: {team: payments}
spec:
  containers:
    - {name: till, image: "registry.example.com/till:1.4.2"}
