apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: till, annotations: {kubernetes.io/tls-acme: "false"}}
spec:
  tls: [{hosts: [till.example.com], secretName: till-tls}]
---
apiVersion: v1
kind: Pod
metadata: {name: till}
spec:
  containers:
    - name: main
      image: till:1
      envFrom: [{secretRef: {name: till-tls}}]  # expect: missing-config error "Pod till needs Secret `till-tls`"
