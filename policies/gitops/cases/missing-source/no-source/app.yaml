---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: till, namespace: shop} # expect: missing-source warning "names no source"
spec:
  interval: 1h
