apiVersion: resource.k8s.io/v1 # expect: unknown-kind
kind: DeviceClass
metadata: {name: gpu}
spec: {}
