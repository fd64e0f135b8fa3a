apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: till, namespace: shop}
spec:
  interval: 1h
  chartRef: {kind: OCIRepository, name: till-chart} # expect: missing-source error "OCIRepository `till-chart`"
  valuesFrom:
    - {kind: ConfigMap, name: prices} # expect: missing-source error "ConfigMap `prices`"
    - {kind: ConfigMap, name: overrides, optional: true}
    - {kind: Secret, name: passwords}
