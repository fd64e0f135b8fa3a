apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: injector}
webhooks:
  - name: pods.injector.example.com
    admissionReviewVersions: [v1]
    sideEffects: NoneOnDryRun
    failurePolicy: Ignore
    matchPolicy: Exact
    reinvocationPolicy: IfNeeded
    timeoutSeconds: 5
    clientConfig: {caBundle: aGk=, service: {namespace: shop, name: injector, path: /inject/pods, port: 8443}}
    namespaceSelector: {matchLabels: {inject: "true"}}
    matchConditions: [{name: not-dry, expression: "true"}]
    rules: [{operations: [CREATE, UPDATE], apiGroups: [""], apiVersions: [v1], resources: [pods, pods/status], scope: Namespaced}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: guard}
webhooks:
  - name: all.guard.example.com
    admissionReviewVersions: [v1, v1beta1]
    sideEffects: None
    clientConfig: {url: "https://guard.example.com/check"}
    rules: [{operations: ["*"], apiGroups: ["*"], apiVersions: ["*"], resources: ["*"]}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: replicas}
spec:
  failurePolicy: Fail
  paramKind: {apiVersion: v1, kind: ConfigMap}
  matchConstraints: {resourceRules: [{operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments]}]}
  variables: [{name: most, expression: "5"}]
  validations: [{expression: "object.spec.replicas <= 5", message: too many, reason: Invalid}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: replicas}
spec: {policyName: replicas, validationActions: [Deny, Audit], paramRef: {name: limits, parameterNotFoundAction: Deny}}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.sales.example.com}
spec: {group: sales.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 100, insecureSkipTLSVerify: true, service: {namespace: shop, name: sales, port: 443}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: registers.shop.example.com}
spec:
  group: shop.example.com
  scope: Namespaced
  names: {kind: Register, listKind: RegisterList, plural: registers, singular: register, shortNames: [reg], categories: [shop]}
  conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: shop, name: converter}}}}
  versions:
    - {name: v1alpha1, served: false, storage: false, deprecated: true, deprecationWarning: use v1, schema: {openAPIV3Schema: {type: object}}}
    - name: v1
      served: true
      storage: true
      subresources: {status: {}, scale: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}}
      additionalPrinterColumns: [{name: Mode, type: string, jsonPath: .spec.mode}]
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            metadata: {type: object, properties: {name: {type: string, maxLength: 20}}}
            status: {type: object, properties: {replicas: {type: integer}}}
            spec:
              type: object
              required: [mode, shop, note]
              properties:
                mode: {type: string, enum: [Fast, Safe], default: Safe}
                shop: {type: string, minLength: 2, maxLength: 12, pattern: '^[a-z][\w-.]*$'}
                note: {type: string, nullable: true}
                replicas: {type: integer, format: int32}
                float: {type: number, minimum: 0, exclusiveMinimum: true, maximum: 100}
                step: {type: integer, multipleOf: 5}
                port: {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}], pattern: '^\d+%$'}
                opened: {type: string, format: date-time}
                day: {type: string, format: date}
                every: {type: string, format: duration}
                address: {type: string, anyOf: [{format: ipv4}, {format: ipv6}]}
                range: {type: string, format: cidr}
                site: {type: string, format: uri}
                host: {type: string, format: hostname}
                logo: {type: string, format: byte}
                tags: {type: array, minItems: 1, maxItems: 2, x-kubernetes-list-type: set, items: {type: string}}
                prices: {type: object, minProperties: 1, additionalProperties: {type: integer, minimum: 1}}
                extra: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {known: {type: object, properties: {a: {type: boolean}}}}}
                template: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
                source:
                  type: object
                  oneOf: [{required: [git]}, {required: [image]}]
                  not: {required: [git, tag]}
                  properties: {git: {type: string}, image: {type: string}, tag: {type: string}}
                lanes:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name, side]
                  items: {type: object, required: [name], properties: {name: {type: string}, side: {type: string, default: left}}}
---
apiVersion: shop.example.com/v1
kind: Register
metadata: {name: front, labels: {app: till}}
spec:
  mode: Fast
  shop: high-street
  note: null
  replicas: 2
  float: 2.5
  step: 10
  port: 25%
  tags: [cash, card]
  prices: {tea: 3}
  extra: {anything: [1], known: {a: true}}
  template: {apiVersion: v1, kind: ConfigMap, metadata: {name: receipt, labels: {app: till}}, data: {a: b}}
  source: {git: main}
  lanes: [{name: one}, {name: one, side: right}]
status: {replicas: 1}
---
apiVersion: shop.example.com/v1
kind: Register
metadata: {name: back}
spec:
  shop: mall
  note: by the door
  port: 8080
  opened: "2024-02-29T08:00:00Z"
  day: "2024-02-29"
  every: 1h30m
  address: 10.0.0.1
  range: 10.0.0.0/24
  site: https://shop.example.com/back
  host: shop.example.com
  logo: aGk=
  source: {image: till, tag: "1"}
