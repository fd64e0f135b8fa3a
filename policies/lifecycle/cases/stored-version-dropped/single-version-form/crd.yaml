# The previous release has the older form, with one version.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: keyrequests.keys.example.com
spec:
  group: keys.example.com
  scope: Namespaced
  names: {kind: KeyRequest, plural: keyrequests}
  versions: # expect: stored-version-dropped error "keyrequests.keys.example.com drops version `v1alpha1`"
    - {name: v1, served: true, storage: true}
