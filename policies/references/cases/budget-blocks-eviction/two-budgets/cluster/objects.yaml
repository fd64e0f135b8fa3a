apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: older, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: kiosk}}
