apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tills.example.com}
spec:
  group: example.com
  names: {kind: Till, plural: tills}
  scope: Namespaced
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
              x-kubernetes-validations:
                - {rule: self.least <= self.most, fieldPath: .least, messageExpression: "'it is above ' + string(self.most)"}
              properties:
                least: {type: integer, default: 1}
                most: {type: integer, default: 3}
                class: {type: string, x-kubernetes-validations: [{rule: self == oldSelf, message: it cannot change}]}
