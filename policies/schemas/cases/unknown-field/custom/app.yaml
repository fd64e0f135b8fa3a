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
              properties:
                lanes: {type: integer}
---
apiVersion: shop.example.com/v1
kind: Till
metadata: {name: front}
spec:
  lane: 2 # expect: unknown-field error "Till front has an unknown field `lane`"
