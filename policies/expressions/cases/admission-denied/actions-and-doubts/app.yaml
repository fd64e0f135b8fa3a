{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tier: dev}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  replicas: 1 # expect: admission-denied warning "warns of Deployment shop/till: it has 1", note "audits"
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - {name: main, image: 'till:1'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: books}
spec:
  replicas: 1 # expect: admission-denied warning "warns of", note "audits", warning "`books` is not in the input"
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - {name: main, image: 'till:1'}
