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
                mode: {type: string, enum: [Fast, Safe]}
                lanes: {type: integer, minimum: 1}
                shop: {type: string, pattern: '^[[:lower:]]+$'}
                opened: {type: string, format: date-time}
                tags: {type: array, x-kubernetes-list-type: set, items: {type: string}}
---
apiVersion: shop.example.com/v1
kind: Till
metadata: {name: front}
spec:
  mode: fast # expect: invalid-value error "in Till front may not be `fast`"
  lanes: 0 # expect: invalid-value error "in Till front may not be `0`"
  shop: Mall # expect: invalid-value error "Till front does not match its pattern"
  opened: yesterday # expect: invalid-value error "front is not in the format `date-time`"
  tags:
    - cash
    - cash # expect: invalid-value error "repeats the value of an earlier item"
