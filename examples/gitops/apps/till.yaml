apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: till
  namespace: shop
spec:
  interval: 1h
  chart:
    spec:
      chart: ./charts/web
      sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}
  values:
    image: registry.example.com/till:1.4.2
    memory: ${MEMORY}
