# Without a Kubernetes version, all that is known to be removed counts.
apiVersion: extensions/v1beta1 # expect: removed-api
kind: Ingress
metadata:
  name: till
---
apiVersion: extensions/v1beta1 # expect: removed-api
kind: PodSecurityPolicy
metadata:
  name: till
---
apiVersion: batch/v1beta1 # expect: removed-api
kind: CronJob
metadata:
  name: till
---
apiVersion: flowcontrol.apiserver.k8s.io/v1beta3 # expect: removed-api
kind: FlowSchema
metadata:
  name: till
