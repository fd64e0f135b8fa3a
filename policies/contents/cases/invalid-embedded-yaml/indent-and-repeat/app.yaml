apiVersion: v1
kind: ConfigMap
metadata:
  name: a
  namespace: shop
data:
  a.yaml: | # expect: invalid-embedded-yaml
    server:
        port: 8080
      host: till
  b.yml: | # expect: invalid-embedded-yaml
    server: {port: 1}
    server: {port: 2}
