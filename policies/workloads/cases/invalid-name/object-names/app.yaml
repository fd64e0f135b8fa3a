# What is allowed depends on the kind.
apiVersion: v1
kind: ConfigMap
metadata:
  name: Till_Settings # expect: invalid-name
---
apiVersion: v1
kind: Service
metadata:
  name: till.web # expect: invalid-name
spec:
  ports: [{port: 80}]
---
apiVersion: v1
kind: Service
metadata:
  name: 3scale # expect: invalid-name
spec:
  ports: [{port: 80}]
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop.eu # expect: invalid-name
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: send-the-weekly-summary-of-orders-to-every-shop-owner # expect: invalid-name
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: Shop # expect: invalid-name
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: system-batch # expect: invalid-name
value: 1
---
apiVersion: v1
kind: ConfigMap
metadata: # expect: invalid-name
  labels: {app: till}
