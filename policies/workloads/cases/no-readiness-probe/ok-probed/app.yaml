# Any container or sidecar, a readiness gate, or a probe that Istio adds.
apiVersion: v1
kind: Service
metadata:
  name: till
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
        - name: main
          image: registry.example.com/till:1.4.2
        - name: proxy
          image: registry.example.com/till:1.4.2
          ports:
            - {name: web, containerPort: 8080}
          readinessProbe:
            httpGet: {port: web}
---
apiVersion: v1
kind: Service
metadata:
  name: sidecar
spec:
  selector: {app: sidecar}
  ports: [{port: 80}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sidecar
spec:
  selector: {matchLabels: {app: sidecar}}
  template:
    metadata:
      labels: {app: sidecar}
    spec:
      initContainers:
        - name: proxy
          image: registry.example.com/till:1.4.2
          restartPolicy: Always
          ports:
            - {name: web, containerPort: 8080}
          readinessProbe:
            httpGet: {port: web}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Service
metadata:
  name: gated
spec:
  selector: {app: gated}
  ports: [{port: 80}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gated
spec:
  selector: {matchLabels: {app: gated}}
  template:
    metadata:
      labels: {app: gated}
    spec:
      readinessGates: [{conditionType: example.com/healthy}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: {app: gateway}
  ports: [{port: 80}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  selector: {matchLabels: {app: gateway}}
  template:
    metadata:
      labels: {app: gateway}
    spec:
      containers:
        - name: istio-proxy
          image: auto
