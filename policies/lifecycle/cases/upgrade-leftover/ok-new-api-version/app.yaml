# A new version of the same kind replaces the old one.
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: till
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: till
  namespace: shop
  labels:
    app.kubernetes.io/instance: till
