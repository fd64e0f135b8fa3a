# Not for the API server
# A placeholder excuses only the part that it stands for.
apiVersion: v1
kind: ConfigMap
metadata:
  name: Till_${STAGE} # expect: invalid-name
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: "{{ shard }}-" # expect: invalid-name
  namespace: shop
