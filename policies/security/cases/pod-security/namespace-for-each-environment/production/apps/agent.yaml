apiVersion: v1
kind: Pod
metadata: {name: agent, namespace: shop}
spec:
  hostPID: true # expect: pod-security error "host namespaces: Pod shop/agent sets `hostPID: true`, so"
  containers:
    - name: main
      image: till:1
