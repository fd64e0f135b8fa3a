---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: till-data}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
