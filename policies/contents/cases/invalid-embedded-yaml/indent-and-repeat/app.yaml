apiVersion: v1
kind: ConfigMap
metadata:
  name: a
  namespace: shop
data:
  a.yaml: | # expect: invalid-embedded-yaml warning "stops being YAML at its line 3"
    server:
        port: 8080
      host: till
  b.yml: | # expect: invalid-embedded-yaml warning "repeats a key at its line 2"
    server: {port: 1}
    server: {port: 2}
