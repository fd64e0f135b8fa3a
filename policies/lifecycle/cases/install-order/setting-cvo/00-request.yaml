# With `installer = "cvo"`, plain files go by their names.
apiVersion: keys.example.com/v1
kind: KeyRequest # expect: install-order
metadata:
  name: till
  namespace: shop
