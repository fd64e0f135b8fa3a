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
spec: {mode: Fast, lanes: 1, shop: mall, opened: "2024-02-29T08:00:00Z", tags: [cash, card]}
---
apiVersion: shop.example.com/v1
kind: Till
metadata: {name: later}
spec: {mode: "${MODE}", shop: "${SHOP}", tags: ["${TAG}", "${TAG}"]}
