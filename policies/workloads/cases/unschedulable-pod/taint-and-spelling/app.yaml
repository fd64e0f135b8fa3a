apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      nodeSelector: {node-role.kubernetes.io/control-plane: ""} # expect: unschedulable-pod warning "shop/a must run on the control plane"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      nodeSelector: {kubernetes.io/arch: x86_64} # expect: unschedulable-pod warning "Deployment shop/b asks for `x86_64`"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: c, namespace: shop}
spec:
  selector: {matchLabels: {app: c}}
  template:
    metadata: {labels: {app: c}}
    spec:
      topologySpreadConstraints:
        - {maxSkew: 1, topologyKey: kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule} # expect: unschedulable-pod warning "Deployment shop/c asks for `kubernetes.io/zone`"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: d, namespace: kube-system}
spec:
  selector: {matchLabels: {app: d}}
  template:
    metadata: {labels: {app: d}}
    spec:
      nodeSelector: {node-role.kubernetes.io/master: ""} # expect: unschedulable-pod warning "needs a node with `node-role.kubernetes.io/master`"
      tolerations: [{operator: Exists}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
