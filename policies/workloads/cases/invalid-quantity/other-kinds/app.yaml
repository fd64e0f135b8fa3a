# Quantities outside pods.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: till
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 10GB # expect: invalid-quantity error "`storage: 10GB` in PersistentVolumeClaim till is not a"
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: till
spec:
  accessModes: [ReadWriteOnce]
  hostPath: {path: /data}
  capacity:
    storage: 1TB # expect: invalid-quantity error "`storage: 1TB` in PersistentVolume till is not a"
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: till
spec:
  hard:
    pods: 1K # expect: invalid-quantity error "`pods: 1K` in ResourceQuota till is not a"
---
apiVersion: v1
kind: LimitRange
metadata:
  name: till
spec:
  limits:
    - type: Container
      max:
        memory: 2 Gi # expect: invalid-quantity error "`memory: 2 Gi` in LimitRange till is not"
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: till
handler: runc
overhead:
  podFixed:
    cpu: 250mc # expect: invalid-quantity error "`cpu: 250mc` in RuntimeClass till is not a"
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: till
spec:
  maxReplicas: 3
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: till}
  metrics:
    - type: Resource
      resource:
        name: memory
        target:
          type: AverageValue
          averageValue: 80% # expect: invalid-quantity error "`averageValue: 80%` in HorizontalPodAutoscaler till is not a"
