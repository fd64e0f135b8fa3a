apiVersion: v1
kind: Service
metadata: {name: till}
spec:
  ports:
    - {name: a, port: 0} # expect: invalid-value
    - {name: b, port: 80, protocol: tcp} # expect: invalid-value
    - {name: c, port: 81, nodePort: 30081} # expect: invalid-value
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  schedule: 0 25 * * * # expect: invalid-value
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Always # expect: invalid-value
          containers:
            - name: report
              image: report:1
              env:
                - name: POD
                  value: one
                  valueFrom: {fieldRef: {fieldPath: metadata.name}} # expect: invalid-value
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: till}
spec:
  minAvailable: 1
  maxUnavailable: 1 # expect: invalid-value
