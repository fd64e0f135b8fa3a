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
                lanes: {type: int} # expect: invalid-value error "tills.shop.example.com may not be `int`"
                shop: {type: string, pattern: '^(?!admin)'} # expect: invalid-value error "tills.shop.example.com is no pattern"
                mode: {type: string, enum: [Fast], default: Safe} # expect: invalid-value error "tills.shop.example.com may not be `Safe`"
