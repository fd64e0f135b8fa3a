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
          args: [/etc/till/config.yml, /etc/till/*.yaml, /etc/till, /etc/tiller/a.yml]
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
      volumes: [{name: v, configMap: {name: till, optional: true}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          args: [/etc/till/a.yml]
          volumeMounts: [{name: v, mountPath: /etc/till}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: c
  namespace: shop
spec:
  selector: {matchLabels: {app: c}}
  template:
    metadata: {labels: {app: c}}
    spec:
      volumes: [{name: v, configMap: {name: till-absent}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          args: [/etc/till/a.yml]
          volumeMounts: [{name: v, mountPath: /etc/till}]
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
      volumes: [{name: v, configMap: {name: till}}, {name: w, emptyDir: {}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          args: [/etc/till/tls/a.crt]
          volumeMounts: [{name: v, mountPath: /etc/till}, {name: w, mountPath: /etc/till/tls}]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
data: {config.yml: ""}
