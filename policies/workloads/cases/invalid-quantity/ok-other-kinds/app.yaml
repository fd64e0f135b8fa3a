# Quantities outside pods. A claim's request is not held against its limit.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: till
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 10Gi
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: till
spec:
  accessModes: [ReadWriteOnce]
  hostPath: {path: /data}
  capacity:
    storage: 1T
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: till
spec:
  hard:
    pods: 1k
---
apiVersion: v1
kind: LimitRange
metadata:
  name: till
spec:
  limits:
    - type: Container
      max:
        memory: 2Gi
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata:
  name: till
handler: runc
overhead:
  podFixed:
    cpu: 250m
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
          averageValue: 500Mi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: limited
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 2Gi}, limits: {storage: 1Gi}}
