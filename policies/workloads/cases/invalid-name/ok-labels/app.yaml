# A label may be empty, and an annotation may hold anything.
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  labels: {example.com/Team_Name: Shop.EU, canary: ""}
  annotations: {Example.com/note: "1.4.2+build7, or feature/till"}
