# A pod has no such fields, so its containers do not get them.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  securityContext:
    runAsNonRoot: true
    seccompProfile: {type: RuntimeDefault}
    allowPrivilegeEscalation: false
    capabilities: {drop: [ALL]}
  containers:
    - name: main # expect: pod-security error "!= false: container `main` of Pod shop/till", error "capabilities: container `main` of Pod shop/till does"
      image: till:1
