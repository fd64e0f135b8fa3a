# The operator makes the Service with that port.
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: store}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: store-manager}
spec:
  selector: {matchLabels: {app: manager}}
  endpoints: [{port: metrics}] # expect: invalid-monitor warning "which is on no Service"
