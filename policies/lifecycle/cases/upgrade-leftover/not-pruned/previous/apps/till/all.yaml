apiVersion: v1
kind: ConfigMap
metadata: {name: till}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: old} # expect: upgrade-leftover warning "Application till will not prune"
