apiVersion: v1
kind: Namespace
metadata:
  name: dns
  labels:
    openshift.io/run-level: "0"
