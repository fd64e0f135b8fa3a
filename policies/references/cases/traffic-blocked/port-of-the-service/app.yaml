# A policy names the pod's port.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: till:1
          env: [{name: LEDGER_URL, value: "http://ledger:80"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger}
spec:
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec:
      containers:
        - name: main
          image: ledger:1
          ports: [{name: web, containerPort: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: ledger, labels: {app: ledger}}
spec:
  selector: {app: ledger}
  ports: [{name: web, port: 80, targetPort: 8080}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: till}
spec:
  podSelector: {matchLabels: {app: till}}
  policyTypes: [Egress] # expect: traffic-blocked warning "keeps Deployment till from calling Service ledger"
  egress:
    - ports: [{port: 53, protocol: UDP}]
    - to: [{podSelector: {matchLabels: {app: ledger}}}]
      ports: [{port: 80}]
