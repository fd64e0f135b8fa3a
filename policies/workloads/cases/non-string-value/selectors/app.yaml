# A selector holds labels too.
apiVersion: v1
kind: Service
metadata:
  name: till
spec:
  selector:
    version: 2 # expect: non-string-value error "Service till is read as a number"
  ports: [{port: 80}]
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  nodeSelector:
    gpu: true # expect: non-string-value error "Pod till is read as a boolean"
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: till
spec:
  selector:
    matchLabels: {canary: no} # expect: non-string-value error "PodDisruptionBudget till is read as a boolean"
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: till
spec:
  podSelector:
    matchLabels: {shard: 0} # expect: non-string-value error "NetworkPolicy till is read as a number"
