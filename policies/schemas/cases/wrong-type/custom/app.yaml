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
                port: {x-kubernetes-int-or-string: true}
                tags: {type: array, items: {type: string}}
---
apiVersion: shop.example.com/v1
kind: Till
metadata: {name: front}
spec:
  lanes: two # expect: wrong-type error "Till front is read as a string"
  port: true # expect: wrong-type error "Till front is read as a boolean"
  tags:
    - 7 # expect: wrong-type error "Till front is read as a number"
