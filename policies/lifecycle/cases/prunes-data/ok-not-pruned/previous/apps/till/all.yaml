---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: till}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
