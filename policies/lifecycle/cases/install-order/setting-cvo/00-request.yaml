# With `installer = "cvo"`, plain files go by their names.
apiVersion: keys.example.com/v1
kind: KeyRequest # expect: install-order error "needs CustomResourceDefinition keyrequests.keys.example.com"
metadata:
  name: till
  namespace: shop
