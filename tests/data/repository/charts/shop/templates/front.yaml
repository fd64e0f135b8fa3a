apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ .Release.Name }}-front
---
apiVersion: apps/v1
kind: {{ .Values.kind }}
metadata:
  name: {{ .Release.Name }}-front
  namespace: {{ .Release.Namespace }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: {app: front}
  template:
    metadata:
      labels: {app: front}
    spec:
      serviceAccountName: {{ .Release.Name }}-front
      {{- if .Values.runAnywhere }}
      tolerations:
        - operator: Exists
      {{- end }}
      containers:
        - name: main
          image: registry.example/front:1.4.2
