apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
metadata: {name: till-chart, namespace: shop}
spec: {interval: 1h, url: "oci://registry.example.com/charts/till", ref: {tag: 1.0.0}}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: till, namespace: shop}
spec:
  interval: 1h
  chartRef: {kind: OCIRepository, name: till-chrat} # expect: missing-source warning "`till-chrat`"
