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

---
apiVersion: shop.example.com/v2 # expect: unknown-kind error "`shop.example.com/v2` has no kind `Till`"
kind: Till
metadata: {name: not-served}
---
apiVersion: shop.example.com/v1
kind: Tills # expect: unknown-kind error "`shop.example.com/v1` has no kind `Tills`"
metadata: {name: plural}
---
apiVersion: shop.exmaple.com/v1 # expect: unknown-kind error "`shop.exmaple.com/v1` has no kind `Till`"
kind: Till
metadata: {name: misspelt-group}
