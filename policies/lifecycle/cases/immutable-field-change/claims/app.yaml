# A claim can grow, and can leave out the class that the cluster chose.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: smaller
  namespace: shop
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 5Gi # expect: immutable-field-change error "`spec.resources.requests.storage` from `10Gi` to `5Gi`"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: moved
  namespace: shop
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: fast # expect: immutable-field-change error "changes `spec.storageClassName` from `standard` to `fast`"
  resources:
    requests:
      storage: 10Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: larger
  namespace: shop
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 20Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: respelt
  namespace: shop
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 10240Mi
