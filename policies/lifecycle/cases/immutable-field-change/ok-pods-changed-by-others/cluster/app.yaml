apiVersion: v1
kind: Pod
metadata:
  name: till
  namespace: shop
spec:
  restartPolicy: Never
  nodeName: north
  containers:
    - {name: mesh, image: "mesh:2"}
    - name: main
      image: registry.example.com/till:1.4.0
