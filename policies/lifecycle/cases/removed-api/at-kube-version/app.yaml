# 1.25 removed the first two. The others went in 1.26 and 1.27.
apiVersion: policy/v1beta1 # expect: removed-api error "PodDisruptionBudget till uses `policy/v1beta1`"
kind: PodDisruptionBudget
metadata:
  name: till
---
apiVersion: storage.k8s.io/v1beta1 # expect: removed-api error "StorageClass till uses `storage.k8s.io/v1beta1`"
kind: StorageClass
metadata:
  name: till
---
apiVersion: autoscaling/v2beta2
kind: HorizontalPodAutoscaler
metadata:
  name: till
---
apiVersion: storage.k8s.io/v1beta1
kind: CSIStorageCapacity
metadata:
  name: till
