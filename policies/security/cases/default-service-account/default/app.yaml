# The account is left out, empty or named.
apiVersion: v1
kind: Pod
metadata: {name: absent, namespace: shop}
spec: # expect: default-service-account note "Pod shop/absent runs as the `default` ServiceAccount"
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: empty, namespace: shop}
spec:
  serviceAccountName: "" # expect: default-service-account note "Pod shop/empty runs as the `default` ServiceAccount"
  containers:
    - name: main
      image: till:1
---
apiVersion: v1
kind: Pod
metadata: {name: named, namespace: shop}
spec:
  serviceAccountName: default # expect: default-service-account note "Pod shop/named runs as the `default` ServiceAccount"
  containers:
    - name: main
      image: till:1
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: old-field, namespace: shop}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          serviceAccount: default # expect: default-service-account note "CronJob shop/old-field runs as the `default` ServiceAccount"
          containers: [{name: main}]
