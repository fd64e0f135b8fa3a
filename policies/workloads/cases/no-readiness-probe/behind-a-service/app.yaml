# Once for each workload, at the container with the ports. Other probes do not count.
apiVersion: v1
kind: Service
metadata:
  name: till
spec:
  selector: {app: till}
  ports: [{port: 80}]
---
apiVersion: v1
kind: Service
metadata:
  name: till-admin
spec:
  selector: {app: till}
  ports: [{port: 80}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: logs
          image: registry.example.com/till:1.4.2
        - name: main # expect: no-readiness-probe note "Deployment till is behind Service till"
          image: registry.example.com/till:1.4.2
          ports:
            - {name: web, containerPort: 8080}
          livenessProbe:
            tcpSocket: {port: web}
---
apiVersion: v1
kind: Service
metadata:
  name: first
spec:
  selector: {statefulset.kubernetes.io/pod-name: ledger-0}
  ports: [{port: 80}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: ledger
spec:
  selector: {matchLabels: {app: ledger}}
  template:
    metadata:
      labels: {app: ledger}
    spec:
      containers:
        - name: main # expect: no-readiness-probe note "StatefulSet ledger is behind Service first"
          image: registry.example.com/till:1.4.2
