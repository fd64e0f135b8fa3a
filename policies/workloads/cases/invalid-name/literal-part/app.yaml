# Not for the API server
# A placeholder excuses only the part that it stands for.
apiVersion: v1
kind: ConfigMap
metadata:
  name: Till_${STAGE} # expect: invalid-name error "in ConfigMap shop/Till_${STAGE} may not contain `T`"
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: "{{ shard }}-" # expect: invalid-name error "and end with a letter or digit"
  namespace: shop
