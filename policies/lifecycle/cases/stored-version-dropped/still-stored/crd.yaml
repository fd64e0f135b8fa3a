# The storage version moved to v1, but the status still lists v1beta1.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: keyrequests.keys.example.com
spec:
  group: keys.example.com
  scope: Namespaced
  names: {kind: KeyRequest, plural: keyrequests}
  versions: # expect: stored-version-dropped error "keyrequests.keys.example.com drops version `v1beta1`"
    - {name: v1, served: true, storage: true}
