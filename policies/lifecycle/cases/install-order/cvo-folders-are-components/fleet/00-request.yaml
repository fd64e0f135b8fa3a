# Without prefixes, each folder is a component of level 50, and the two race.
apiVersion: keys.example.com/v1
kind: KeyRequest # expect: install-order warning "needs CustomResourceDefinition keyrequests.keys.example.com"
metadata:
  name: till
  namespace: shop
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
