{apiVersion: v1, kind: ConfigMap, metadata: {name: live}, fromANewerServer: true}
