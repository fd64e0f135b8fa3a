# Without a namespace, only copies in one folder clash.
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
data: {currency: GBP}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till # expect: duplicate-object warning "ConfigMap till is defined twice"
data: {currency: USD}
