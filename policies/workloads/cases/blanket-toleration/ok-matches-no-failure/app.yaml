# The failure taints have no value, and PreferNoSchedule evicts nothing.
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
      tolerations:
        - {key: node.kubernetes.io/unreachable, value: planned}
        - {operator: Exists, effect: PreferNoSchedule}
        - {operator: Exists, effect: "${EFFECT}"}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
