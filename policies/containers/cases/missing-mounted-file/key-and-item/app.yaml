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
          args: [--config=/etc/till/config.yaml] # expect: missing-mounted-file warning "`main` of Deployment shop/a names `/etc/till/config.yaml`"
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
      volumes: [{name: v, configMap: {name: till, items: [{key: config.yml, path: till.yml}]}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          env: [{name: CONFIG, value: /etc/till/config.yml}] # expect: missing-mounted-file warning "`main` of Deployment shop/b names `/etc/till/config.yml`"
          volumeMounts: [{name: v, mountPath: /etc/till}]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
data: {config.yml: ""}
