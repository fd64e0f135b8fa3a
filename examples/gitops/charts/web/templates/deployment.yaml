apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  selector:
    matchLabels:
      app: {{ .Release.Name }}
  template:
    metadata:
      labels:
        app: {{ .Release.Name }}
    spec:
      containers:
        - name: web
          image: {{ required "set `image`" .Values.image }}
          readinessProbe:
            tcpSocket: {port: 8080}
          resources:
            requests:
              cpu: 100m
            limits:
              memory: {{ .Values.memory }}
