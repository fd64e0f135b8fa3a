apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: house}
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [pods]}
  validations:
    - expression: object.spec.containers.all(c, c.imagePullPolicy == 'IfNotPresent' && !has(c.resources.limits))
    - expression: object.spec.volumes.all(v, !has(v.hostPath))
    - expression: object.metadata.ownerReferences[0].kind == 'ReplicaSet'
    - expression: object.metadata.name.startsWith('till-')
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: house}
spec:
  policyName: house
  validationActions: [Deny]
