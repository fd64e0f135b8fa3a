apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: till:1
          resources: {requests: {cpu: 50m}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: till}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: till}
  maxReplicas: 4
  metrics:
    - resource: {name: memory, target: {type: Utilization, averageUtilization: 75}} # expect: autoscaler-without-request warning "till scales on the utilization of memory"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger}
spec:
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec:
      initContainers: [{name: proxy, image: 'proxy:1', restartPolicy: Always}]
      containers:
        - name: main
          image: ledger:1
          resources: {requests: {cpu: 50m}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: ledger}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: ledger}
  maxReplicas: 4
  metrics:
    - resource: {name: cpu, target: {type: Utilization, averageUtilization: 75}} # expect: autoscaler-without-request warning "ledger scales on the utilization of cpu"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stock}
spec:
  selector: {matchLabels: {app: stock}}
  template:
    metadata: {labels: {app: stock}}
    spec:
      containers:
        - name: main
          image: stock:1
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: stock}
spec:
  scaleTargetRef: {name: stock}
  triggers: [{type: cpu, metricType: Utilization}] # expect: autoscaler-without-request warning "stock scales on the utilization of cpu"
