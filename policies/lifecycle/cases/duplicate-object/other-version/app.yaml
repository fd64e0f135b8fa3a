# Two versions of one kind are one object.
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: till
  namespace: shop
spec: {maxReplicas: 3}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: till # expect: duplicate-object warning "HorizontalPodAutoscaler shop/till is defined twice"
  namespace: shop
spec: {maxReplicas: 3}
