# One fault in each object, so that the server is asked about each.
apiVersion: v1
kind: ConfigMap
metadata:
  name: value
  labels:
    helm.sh/chart: till-1.4.2+build7 # expect: invalid-name error "in ConfigMap value may not contain `+`"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: key
  labels:
    example.com/team/name: shop # expect: invalid-name error "in ConfigMap key may not contain `/`"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: annotation
  annotations:
    owner name: shop # expect: invalid-name error "ConfigMap annotation may not contain a space"
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: till
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        metadata:
          labels:
            branch: feature/till # expect: invalid-name error "in CronJob till may not contain `/`"
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Service
metadata:
  name: till
spec:
  selector:
    app: till web # expect: invalid-name error "Service till may not contain a space"
  ports: [{port: 80}]
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  nodeSelector:
    pool: "*" # expect: invalid-name error "in Pod till may not contain `*`"
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
