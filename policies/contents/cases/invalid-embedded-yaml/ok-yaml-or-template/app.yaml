apiVersion: v1
kind: ConfigMap
metadata:
  name: a
  namespace: shop
data:
  a.yaml: |
    one: &one {a: a, b: [a, a]}
    two: {<<: *one, a: b}
    ---
    one: 1
  b.yaml: |
    {{ if .debug }}
    level: debug
    {{ else }}
    level: info
    {{ end }}
  c.conf: "a: b: c"
