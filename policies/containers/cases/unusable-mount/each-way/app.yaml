apiVersion: apps/v1
kind: Deployment
metadata:
  name: a
  namespace: shop
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      volumes: [{name: v, configMap: {name: till}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts: [{name: v, mountPath: /}] # expect: unusable-mount error "Deployment shop/a mounts a volume at `/`"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: b
  namespace: shop
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      volumes: [{name: v, configMap: {name: till}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [/etc/till/run.sh] # expect: unusable-mount error "`main` of Deployment shop/b runs `/etc/till/run.sh`"
          volumeMounts: [{name: v, mountPath: /etc/till}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: c
  namespace: shop
spec:
  selector: {matchLabels: {app: c}}
  volumeClaimTemplates:
    - metadata: {name: data}
  template:
    metadata: {labels: {app: c}}
    spec:
      securityContext: {runAsUser: 1000}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts: [{name: data, mountPath: /data}] # expect: unusable-mount warning "runs as user 1000 without an `fsGroup`"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: d
  namespace: shop
spec:
  selector: {matchLabels: {app: d}}
  template:
    metadata: {labels: {app: d}}
    spec:
      securityContext: {runAsUser: 1000}
      volumes: [{name: v, configMap: {name: till, defaultMode: 0400}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts: [{name: v, mountPath: /etc/till}] # expect: unusable-mount warning "runs as user 1000 without an `fsGroup`"
