apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {till.yaml: "port: 8080"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: shop}
spec:
  selector: {matchLabels: {app: a}}
  template:
    metadata: {labels: {app: a}}
    spec:
      volumes: [{name: settings, configMap: {name: settings}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts: [{name: settings, mountPath: /etc/till.yaml, subPath: till.yml}] # expect: missing-mounted-file warning "container `main` of Deployment shop/a mounts `till.yml`"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: shop}
spec:
  selector: {matchLabels: {app: b}}
  template:
    metadata: {labels: {app: b}}
    spec:
      volumes: [{name: settings, configMap: {name: settings}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts: [{name: settings, mountPath: /etc/till.yaml}] # expect: missing-mounted-file warning "at `/etc/till.yaml`, with the file `till.yaml` inside"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: c, namespace: shop}
spec:
  selector: {matchLabels: {app: c}}
  template:
    metadata: {labels: {app: c}}
    spec:
      volumes: [{name: settings, configMap: {name: settings}}]
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          volumeMounts: [{name: settings, mountPath: /etc/till.yml, subPath: till.yaml}]
