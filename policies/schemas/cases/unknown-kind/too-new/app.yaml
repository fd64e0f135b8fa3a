apiVersion: resource.k8s.io/v1 # expect: unknown-kind error "`resource.k8s.io/v1` has no kind `DeviceClass`"
kind: DeviceClass
metadata: {name: gpu}
spec: {}
