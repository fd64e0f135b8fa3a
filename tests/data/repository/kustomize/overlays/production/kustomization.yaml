namespace: shop
namePrefix: live-
resources:
  - ../../base
components:
  - ../../components/tracing
patches:
  - path: tolerate.yaml
  - path: terminal.yaml
    target:
      kind: Deployment
images:
  - name: registry.example/till
    newTag: 1.4.2
replicas:
  - name: till
    count: 3
