# A container's port names are shorter than a Service's.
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
          ports:
            - {name: prometheus-metrics, containerPort: 9090} # expect: invalid-name error "`prometheus-metrics` in Deployment till has 18 characters"
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
      ports:
        - {name: web, containerPort: 80}
        - {name: web, containerPort: 81} # expect: invalid-name error "`web` is used twice in Pod till"
---
apiVersion: batch/v1
kind: Job
metadata:
  name: till
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          readinessProbe:
            tcpSocket: {port: "8080"} # expect: invalid-name error "`8080` in Job till has no letter"
---
apiVersion: v1
kind: Service
metadata:
  name: number
spec:
  ports:
    - {name: 80, port: 80} # expect: invalid-name error "Service number is read as a number"
---
apiVersion: v1
kind: Service
metadata:
  name: capital
spec:
  ports:
    - {name: Web, port: 80} # expect: invalid-name error "in Service capital may not contain `W`"
---
apiVersion: v1
kind: Service
metadata:
  name: quoted
spec:
  ports:
    - {port: 80, targetPort: "8080"} # expect: invalid-name error "`8080` in Service quoted has no letter"
---
apiVersion: v1
kind: Service
metadata:
  name: several
spec:
  ports:
    - {name: web, port: 80}
    - {port: 443} # expect: invalid-name error "port of Service several has no name"
---
apiVersion: v1
kind: Service
metadata:
  name: twice
spec:
  ports:
    - {name: web, port: 80}
    - {name: web, port: 443} # expect: invalid-name error "`web` is used twice in Service twice"
