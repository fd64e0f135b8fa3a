apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [/bin/till serve] # expect: malformed-command error "flag, or several words, for its program"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: b
  namespace: shop
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          args: [--config /etc/till.yaml] # expect: malformed-command warning "flag and its value as one word"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: c
  namespace: shop
spec:
  selector: {matchLabels: {app: c}}
  template:
    metadata: {labels: {app: c}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          args: ['--name="till"'] # expect: malformed-command warning "quotes as part of a flag's value"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: d
  namespace: shop
spec:
  selector: {matchLabels: {app: d}}
  template:
    metadata: {labels: {app: d}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [sh, -c, echo, hello] # expect: malformed-command warning "shop/d has words after its shell script"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: e
  namespace: shop
spec:
  selector: {matchLabels: {app: e}}
  template:
    metadata: {labels: {app: e}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [migrate, "&&", serve] # expect: malformed-command warning "uses a shell's operator without a shell"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: f
  namespace: shop
spec:
  selector: {matchLabels: {app: f}}
  template:
    metadata: {labels: {app: f}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          livenessProbe:
            exec: {command: [pg_isready -U till]} # expect: malformed-command error "flag, or several words, for its program"
