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
          x-kubernetes-validations:
            - {rule: "!self.metadata.name.endsWith('-x')", message: the name ends in -x}
          properties:
            spec:
              type: object
              x-kubernetes-validations:
                - {rule: self.least <= self.most, fieldPath: .least, messageExpression: "'least is above %d'.format([self.most])"}
                - {rule: "!has(self.__namespace__) || self.__namespace__ != 'none'"}
                - {rule: "!has(self.x__dash__ray) || self.x__dash__ray"}
                - {rule: "!has(self.note) || self.needed == 1"}
              properties:
                least: {type: integer, default: 1}
                most: {type: integer, default: 3}
                namespace: {type: string}
                x-ray: {type: boolean}
                note: {type: string, nullable: true}
                needed: {type: integer}
                share: {type: number, x-kubernetes-validations: [{rule: self * 2.0 <= 4.0}]}
                every: {type: string, format: duration, x-kubernetes-validations: [{rule: "self >= duration('1m')"}]}
                from: {type: string, format: date-time, x-kubernetes-validations: [{rule: self.getFullYear() > 2000}]}
                key: {type: string, format: byte, x-kubernetes-validations: [{rule: size(self) == 2}]}
                port:
                  x-kubernetes-int-or-string: true
                  x-kubernetes-validations: [{rule: "type(self) == string ? self != '' : self > 0"}]
                class: {type: string, x-kubernetes-validations: [{rule: self == oldSelf, message: it cannot change}]}
                size:
                  type: integer
                  x-kubernetes-validations: [{rule: "self >= oldSelf.orValue(5)", optionalOldSelf: true}]
                zones:
                  type: array
                  maxItems: 9
                  x-kubernetes-list-type: set
                  items: {type: string, maxLength: 9}
                  x-kubernetes-validations: [{rule: self == oldSelf}]
                prices:
                  type: object
                  maxProperties: 9
                  additionalProperties: {type: integer, x-kubernetes-validations: [{rule: self > 0}]}
                lanes:
                  type: array
                  maxItems: 9
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name]
                    x-kubernetes-validations: [{rule: self.width >= oldSelf.width}]
                    properties:
                      name: {type: string}
                      width: {type: integer, default: 2}
