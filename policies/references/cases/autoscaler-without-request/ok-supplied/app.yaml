apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      initContainers: [{name: setup, image: 'setup:1'}]
      containers:
        - name: main
          image: till:1
          resources: {limits: {cpu: 1}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: till, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: till}
  maxReplicas: 4
  metrics:
    - resource: {name: cpu, target: {type: Utilization, averageUtilization: 75}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: books}
spec:
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec:
      containers:
        - name: main
          image: ledger:1
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: ledger, namespace: books}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: ledger}
  maxReplicas: 4
  metrics:
    - resource: {name: cpu, target: {type: Utilization, averageUtilization: 75}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: defaults, namespace: books}
spec:
  limits: [{type: Container, defaultRequest: {cpu: 50m}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stock, namespace: shop}
spec:
  selector: {matchLabels: {app: stock}}
  template:
    metadata: {labels: {app: stock}}
    spec:
      containers:
        - name: main
          image: stock:1
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: stock, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: stock}
  maxReplicas: 4
  metrics:
    - resource: {name: cpu, target: {type: AverageValue, averageValue: 100m}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: whole, namespace: shop}
spec:
  selector: {matchLabels: {app: whole}}
  template:
    metadata: {labels: {app: whole}}
    spec:
      resources: {requests: {cpu: 50m}}
      containers:
        - name: main
          image: whole:1
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: whole, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: whole}
  maxReplicas: 4
  metrics:
    - resource: {name: cpu, target: {type: Utilization, averageUtilization: 75}}
