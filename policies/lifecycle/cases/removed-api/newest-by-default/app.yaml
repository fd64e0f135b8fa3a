# Without a Kubernetes version, all that is known to be removed counts.
apiVersion: extensions/v1beta1 # expect: removed-api error "Ingress till uses `extensions/v1beta1`"
kind: Ingress
metadata:
  name: till
---
apiVersion: extensions/v1beta1 # expect: removed-api error "PodSecurityPolicy till uses `extensions/v1beta1`"
kind: PodSecurityPolicy
metadata:
  name: till
---
apiVersion: batch/v1beta1 # expect: removed-api error "CronJob till uses `batch/v1beta1`"
kind: CronJob
metadata:
  name: till
---
apiVersion: flowcontrol.apiserver.k8s.io/v1beta3 # expect: removed-api error "FlowSchema till uses `flowcontrol.apiserver.k8s.io/v1beta3`"
kind: FlowSchema
metadata:
  name: till
