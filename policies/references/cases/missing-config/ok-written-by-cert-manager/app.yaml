apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: till, annotations: {kubernetes.io/tls-acme: "true"}}
spec:
  tls: [{hosts: [till.example.com], secretName: till-tls}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: edge, annotations: {cert-manager.io/cluster-issuer: public}}
spec:
  gatewayClassName: edge
  listeners:
    - {name: https, protocol: HTTPS, port: 443, hostname: example.com, tls: {certificateRefs: [{name: front-tls}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: till}
spec:
  containers:
    - {name: main, image: till:1, envFrom: [{secretRef: {name: till-tls}}, {secretRef: {name: front-tls}}]}
