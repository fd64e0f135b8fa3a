# apps/v1 gives the selector no default.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {} # expect: selector-mismatch error "Deployment till has an empty selector"
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: till
spec: # expect: selector-mismatch error "StatefulSet till has no selector"
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: till
spec:
  selector: {app: till} # expect: selector-mismatch error "DaemonSet till has an empty selector"
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
