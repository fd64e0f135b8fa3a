---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: till} # expect: prunes-data warning "Application till will delete"
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
