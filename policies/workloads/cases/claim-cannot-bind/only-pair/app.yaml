apiVersion: v1
kind: PersistentVolume
metadata: {name: a}
spec: {storageClassName: manual, capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /srv}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: a, namespace: shop}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}} # expect: claim-cannot-bind warning "shop/a does not bind to PersistentVolume a"
