# The sidecar that Istio adds needs the SCC.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: privileged}
roleRef: {kind: ClusterRole, name: "system:openshift:scc:privileged"}
subjects:
  - {kind: ServiceAccount, name: annotated, namespace: shop}
  - {kind: ServiceAccount, name: labelled, namespace: shop}
  - {kind: ServiceAccount, name: till, namespace: meshed}
  - {kind: ServiceAccount, name: till, namespace: revised}
---
apiVersion: v1
kind: Pod
metadata:
  name: annotated
  namespace: shop
  annotations: {sidecar.istio.io/inject: "true"}
spec:
  serviceAccountName: annotated
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata:
  name: labelled
  namespace: shop
  labels: {sidecar.istio.io/inject: "true"}
spec:
  serviceAccountName: labelled
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Namespace
metadata:
  name: meshed
  labels:
    istio-injection: enabled
---
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: meshed}
spec:
  serviceAccountName: till
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Namespace
metadata:
  name: revised
  labels:
    istio.io/rev: stable
---
apiVersion: v1
kind: Pod
metadata: {name: till}
spec:
  serviceAccountName: till
  containers:
    - name: main
      image: till:1
