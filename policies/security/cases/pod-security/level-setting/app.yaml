# The setting applies where no label does, and is a floor under one.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    pod-security.kubernetes.io/enforce: privileged
---
apiVersion: v1
kind: Namespace
metadata:
  name: books
  labels:
    pod-security.kubernetes.io/enforce: baseline
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  containers:
    - name: main # expect: pod-security warning "!= false: container `main` of Pod shop/till", warning "runAsNonRoot != true: container `main` of Pod shop/till", warning "seccompProfile: container `main` of Pod shop/till does not", warning "capabilities: container `main` of Pod shop/till does"
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: ledger, namespace: books}
spec:
  containers:
    - name: main # expect: pod-security warning "!= false: container `main` of Pod books/ledger", warning "runAsNonRoot != true: container `main` of Pod books/ledger", warning "container `main` of Pod books/ledger does not", warning "capabilities: container `main` of Pod books/ledger does"
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: nowhere}
spec:
  containers:
    - name: main # expect: pod-security warning "!= false: container `main` of Pod nowhere", warning "runAsNonRoot != true: container `main` of Pod nowhere", warning "seccompProfile: container `main` of Pod nowhere does not", warning "capabilities: container `main` of Pod nowhere does"
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: hardened, namespace: shop}
spec:
  securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: main
      image: till:1
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
