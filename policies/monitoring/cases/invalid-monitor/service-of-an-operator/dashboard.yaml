apiVersion: v1
kind: Service
metadata: {name: dashboard, labels: {app: manager}}
spec: {ports: [{name: web, port: 80}]}
