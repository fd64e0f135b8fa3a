apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      priorityClassName: urgent # expect: missing-class error "Deployment shop/till names PriorityClass `urgent`"
      runtimeClassName: sandbox # expect: missing-class warning "Deployment shop/till names RuntimeClass `sandbox`"
      containers:
        - name: main
          image: till:1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: shop}
spec:
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec:
      priorityClassName: high
      containers:
        - name: main
          image: ledger:1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: till, namespace: shop}
spec:
  storageClassName: fast # expect: missing-class warning "PersistentVolumeClaim shop/till names StorageClass `fast`"
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: shop}
spec:
  volumeClaimTemplates:
    - spec: {storageClassName: fast} # expect: missing-class warning "StatefulSet shop/db names StorageClass `fast`"
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: till, namespace: shop}
spec:
  ingressClassName: edge # expect: missing-class warning "Ingress shop/till names IngressClass `edge`"
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: edge, namespace: shop}
spec:
  gatewayClassName: edge # expect: missing-class warning "Gateway shop/edge names GatewayClass `edge`"
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 10
