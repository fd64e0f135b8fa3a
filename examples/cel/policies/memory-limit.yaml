apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: memory-limit.example.com
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}
  validations:
    - expression: >-
        object.spec.containers.all(c,
          has(c.resources.limits) && has(c.resources.limits.memory) && !quantity(c.resources.limits.memory).isGreaterThan(quantity('1Gi')))
      message: each container needs a memory limit of at most 1Gi
