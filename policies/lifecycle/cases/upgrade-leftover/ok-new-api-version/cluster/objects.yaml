apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: till
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
---
apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: till
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
