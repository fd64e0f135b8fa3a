apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tills.shop.example.com}
spec:
  group: shop.example.com
  scope: Namespaced
  names: {kind: Till, plural: tills}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [shop, mode]
              properties:
                shop: {type: string}
                mode: {type: string, default: Safe}
---
apiVersion: shop.example.com/v1
kind: Till
metadata: {name: absent}
spec: {mode: Fast} # expect: missing-field error "`spec` in Till absent has no `shop`"
---
apiVersion: shop.example.com/v1
kind: Till
metadata: {name: pruned}
spec: {shop: null} # expect: missing-field error "in Till pruned has an empty `shop`"
