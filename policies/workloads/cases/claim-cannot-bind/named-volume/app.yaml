apiVersion: v1
kind: PersistentVolume
metadata: {name: a}
spec: {storageClassName: manual, capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /srv}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: a, namespace: shop}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: a, storageClassName: fast} # expect: claim-cannot-bind error "shop/a does not bind to PersistentVolume a"
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: b}
spec: {storageClassName: manual, capacity: {storage: 500Mi}, accessModes: [ReadWriteOnce], hostPath: {path: /srv}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: b, namespace: shop}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, volumeName: b, storageClassName: manual} # expect: claim-cannot-bind error "shop/b does not bind to PersistentVolume b"
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: c}
spec: {storageClassName: manual, capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /srv}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: c, namespace: shop}
spec: {accessModes: [ReadWriteMany], resources: {requests: {storage: 1Gi}}, volumeName: c, storageClassName: manual} # expect: claim-cannot-bind error "shop/c does not bind to PersistentVolume c"
