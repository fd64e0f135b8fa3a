apiVersion: v1
kind: ConfigMap
metadata:
  name: till
data: {currency: CHF}
