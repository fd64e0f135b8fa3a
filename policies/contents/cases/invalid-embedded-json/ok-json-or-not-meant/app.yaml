apiVersion: v1
kind: ConfigMap
metadata:
  name: a
  namespace: shop
data:
  lines.json: |
    {"a": 1}
    {"a": 2}
  later.json: '{"port": ${PORT}}'
  commented.json: |
    {
      // why
      "a": 1
    }
  empty.json: ""
  query: '{app="till"}'
