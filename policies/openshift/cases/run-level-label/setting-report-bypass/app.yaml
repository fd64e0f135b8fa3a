# With `report-bypass`, every exemption by label is reported.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels:
    openshift.io/run-level: "0" # expect: run-level-label warning "image policy and cluster quota admission"
---
apiVersion: v1
kind: Namespace
metadata:
  name: depot
  labels:
    openshift.io/run-level: "1" # expect: run-level-label warning "image policy and cluster quota admission"
---
apiVersion: v1
kind: Namespace
metadata:
  name: wharf
  labels:
    openshift.io/run-level: ""
---
apiVersion: v1
kind: Namespace
metadata:
  name: openshift-infra
  labels:
    openshift.io/run-level: "0"
