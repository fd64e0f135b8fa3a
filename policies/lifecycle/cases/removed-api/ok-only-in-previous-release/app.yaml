# The manifest has moved to the successor.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: till
