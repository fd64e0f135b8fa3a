# A ServiceMonitor and a Rollout are custom resources, but make no account.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: kiosk, namespace: shop}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: till, namespace: shop}
spec:
  selector: {}
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      serviceAccountName: till # expect: missing-service-account error "Rollout shop/till runs as ServiceAccount `till`"
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
