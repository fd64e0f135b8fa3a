resources:
  - till.yaml
configMapGenerator:
  - name: till-settings
    literals:
      - CURRENCY=EUR
