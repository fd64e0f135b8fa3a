apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: fast-ssd}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: till}
spec:
  storageClassName: fast-sdd # expect: missing-class warning "PersistentVolumeClaim till names StorageClass `fast-sdd`"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: ledger}
spec:
  storageClassName: standard
