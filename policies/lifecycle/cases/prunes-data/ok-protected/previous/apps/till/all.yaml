---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: till, annotations: {argocd.argoproj.io/sync-options: Prune=false}}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
