# No cluster gets both this resource and this CRD.
apiVersion: keys.example.com/v1
kind: KeyRequest
metadata:
  name: till
  namespace: shop
  annotations:
    include.release.openshift.io/hypershift: "true"
