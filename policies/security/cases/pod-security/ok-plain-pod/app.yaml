# A pod with no security context meets the default level.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  containers:
    - name: main
      image: till:1
      ports: [{containerPort: 80}]
