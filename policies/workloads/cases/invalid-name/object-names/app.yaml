# What is allowed depends on the kind.
apiVersion: v1
kind: ConfigMap
metadata:
  name: Till_Settings # expect: invalid-name error "in ConfigMap Till_Settings may not contain `T`"
---
apiVersion: v1
kind: Service
metadata:
  name: till.web # expect: invalid-name error "in Service till.web may not contain `.`"
spec:
  ports: [{port: 80}]
---
apiVersion: v1
kind: Service
metadata:
  name: 3scale # expect: invalid-name error "in Service 3scale starts with a digit"
spec:
  ports: [{port: 80}]
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop.eu # expect: invalid-name error "in Namespace shop.eu may not contain `.`"
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: send-the-weekly-summary-of-orders-to-every-shop-owner # expect: invalid-name error "has 53 characters"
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
  namespace: Shop # expect: invalid-name error "in ConfigMap Shop/till may not contain `S`"
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: system-batch # expect: invalid-name error "name of PriorityClass system-batch starts with `system-`"
value: 1
---
apiVersion: v1
kind: ConfigMap
metadata: # expect: invalid-name error "this ConfigMap has neither `name` nor `generateName`"
  labels: {app: till}
