# Nothing deletes the Service of the last release.
apiVersion: v1
kind: Service
metadata:
  name: till-v2
  namespace: shop
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: till-tls # expect: secret-owner-conflict error "Service shop/till both write the Secret `till-tls`"
