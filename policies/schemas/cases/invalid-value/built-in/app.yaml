apiVersion: v1
kind: Service
metadata: {name: till}
spec:
  ports:
    - {name: a, port: 0} # expect: invalid-value error "in Service till may not be `0`"
    - {name: b, port: 80, protocol: tcp} # expect: invalid-value error "in Service till may not be `tcp`"
    - {name: c, port: 81, nodePort: 30081} # expect: invalid-value error "be set when `type` is not set"
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  schedule: 0 25 * * * # expect: invalid-value error "not be `0 25 * * *`"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Always # expect: invalid-value error "in CronJob report may not be `Always`"
          containers:
            - name: report
              image: report:1
              env:
                - name: POD
                  value: one
                  valueFrom: {fieldRef: {fieldPath: metadata.name}} # expect: invalid-value error "report may not be set beside `value`"
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: till}
spec:
  minAvailable: 1
  maxUnavailable: 1 # expect: invalid-value error "till may not be set beside `minAvailable`"
