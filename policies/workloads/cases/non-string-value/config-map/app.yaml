# An octal number, a one-letter boolean, and YAML that was meant as text.
apiVersion: v1
kind: ConfigMap
metadata:
  name: mode
data:
  mode: 0644 # expect: non-string-value error "ConfigMap mode is read as a number"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: answer
data:
  answer: n # expect: non-string-value error "ConfigMap answer is read as a boolean"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: nested
data:
  app.yaml: # expect: non-string-value error "ConfigMap nested is read as a mapping"
    port: 8080
