# Audits the cluster every morning, as the account in rbac.yaml. The report is the pod's log.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: plimsoll-audit
  namespace: plimsoll
spec:
  schedule: "0 6 * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      # Findings fail the Job, and a second try would find them again.
      backoffLimit: 0
      activeDeadlineSeconds: 900
      template:
        spec:
          serviceAccountName: plimsoll
          restartPolicy: Never
          securityContext:
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: plimsoll
              # Build the Dockerfile beside this file, and push it to your own registry.
              image: registry.example.com/plimsoll:0.1.0
              args: [check, --cluster]
              env:
                - name: PLIMSOLL_CACHE_DIR
                  value: /cache
              resources:
                requests:
                  cpu: 250m
                  memory: 256Mi
                limits:
                  memory: 1Gi
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - name: cache
                  mountPath: /cache
          volumes:
            - name: cache
              emptyDir: {}
