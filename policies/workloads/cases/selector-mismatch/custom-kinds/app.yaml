# Not for the API server: it lacks these kinds.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: till
spec:
  selector: {matchLabels: {app: kiosk}} # expect: selector-mismatch error "Rollout till selects `app=kiosk`"
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata:
  name: till
spec:
  selector: {matchLabels: {app: kiosk}} # expect: selector-mismatch error "CloneSet till selects `app=kiosk`"
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps.openshift.io/v1
kind: DeploymentConfig
metadata:
  name: till
spec:
  selector: {app: kiosk} # expect: selector-mismatch error "DeploymentConfig till selects `app=kiosk`"
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
