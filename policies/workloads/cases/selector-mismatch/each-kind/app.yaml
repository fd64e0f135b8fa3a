# The selector asks for another value.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {matchLabels: {app: kiosk}} # expect: selector-mismatch error "Deployment till selects `app=kiosk`"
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
spec:
  selector: {matchLabels: {app: kiosk}} # expect: selector-mismatch error "StatefulSet till selects `app=kiosk`"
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
  selector: {matchLabels: {app: kiosk}} # expect: selector-mismatch error "DaemonSet till selects `app=kiosk`"
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: till
spec:
  selector: {matchLabels: {app: kiosk}} # expect: selector-mismatch error "ReplicaSet till selects `app=kiosk`"
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: ReplicationController
metadata:
  name: till
spec:
  selector: {app: kiosk} # expect: selector-mismatch error "ReplicationController till selects `app=kiosk`"
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: batch/v1
kind: Job
metadata:
  name: till
spec:
  manualSelector: true
  selector: {matchLabels: {app: kiosk}} # expect: selector-mismatch error "Job till selects `app=kiosk`"
  template:
    metadata:
      labels: {app: till}
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
