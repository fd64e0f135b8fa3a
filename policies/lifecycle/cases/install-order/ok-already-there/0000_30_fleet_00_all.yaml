# The account is in the previous release. So is the resource, which shows that its CRD exists.
# kube-system always does, and something else makes the ConfigMap.
apiVersion: keys.example.com/v1
kind: KeyRequest
metadata:
  name: till
  namespace: shop
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/till:1.4.0
          envFrom: [{configMapRef: {name: till}}]
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: kube-system
