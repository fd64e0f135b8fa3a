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
      volumes: [{name: v, configMap: {name: till, defaultMode: 0755}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [/etc/till/run.sh]
          volumeMounts: [{name: v, mountPath: /etc/till}]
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
      securityContext: {runAsUser: 1000}
      volumes: [{name: v, configMap: {name: till}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          command: [sh, /etc/till/run.sh]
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
      securityContext: {runAsUser: 1000, fsGroup: 1000}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts: [{name: data, mountPath: /data}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: d
  namespace: shop
spec:
  selector: {matchLabels: {app: d}}
  volumeClaimTemplates:
    - metadata: {name: data}
  template:
    metadata: {labels: {app: d}}
    spec:
      securityContext: {runAsNonRoot: true}
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts: [{name: data, mountPath: /data}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: e
  namespace: shop
spec:
  selector: {matchLabels: {app: e}}
  volumeClaimTemplates:
    - metadata: {name: data}
  template:
    metadata: {labels: {app: e}}
    spec:
      initContainers: [{name: own, image: busybox:1.37, command: [chown, "1000", /data]}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts: [{name: data, mountPath: /data}]
          securityContext: {runAsUser: 1000}
