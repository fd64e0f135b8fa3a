# Both copies of the CRD are late, and the second is for the profile of the resource.
apiVersion: keys.example.com/v1
kind: KeyRequest # expect: install-order error "needs CustomResourceDefinition keyrequests.keys.example.com"
metadata:
  name: till
  namespace: shop
  annotations:
    include.release.openshift.io/hypershift: "true"
