# Each writer after the first gets one finding. An empty beta annotation does not hide the alpha
# one.
apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: till-tls
---
apiVersion: v1
kind: Service
metadata:
  name: till-alias
  namespace: shop
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: ""
    service.alpha.openshift.io/serving-cert-secret-name: till-tls # expect: secret-owner-conflict error "Service shop/till both write the Secret `till-tls`"
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: till
  namespace: shop
spec:
  secretName: till-tls # expect: secret-owner-conflict error "Service shop/till both write the Secret `till-tls`"
