{apiVersion: v1, kind: ConfigMap, metadata: {name: outside}} # expect: admission-denied warning "it is among examples or tests"
