# Current versions, and beta versions of custom kinds that share a built-in name or group.
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: till
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: till
---
apiVersion: networking.example.com/v1beta1
kind: Ingress
metadata:
  name: till
---
apiVersion: snapshot.storage.k8s.io/v1beta1
kind: VolumeSnapshot
metadata:
  name: till
---
apiVersion: admissionregistration.k8s.io/v1beta1
kind: MutatingAdmissionPolicy
metadata:
  name: till
