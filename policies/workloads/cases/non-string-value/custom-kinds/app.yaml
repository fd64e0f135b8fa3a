# Not for the API server: a custom resource's metadata is the server's, but the rest is its own.
apiVersion: example.com/v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
  labels: {version: 2} # expect: non-string-value error "ConfigMap shop/till is read as a number"
data: {port: 8080}
spec:
  selector: {matchLabels: {port: 8080}}
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: till
spec:
  template:
    metadata:
      annotations: {autoscaling.knative.dev/min-scale: 1} # expect: non-string-value error "Service till is read as a number"
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: till
  annotations: {example.com/board: 42}
