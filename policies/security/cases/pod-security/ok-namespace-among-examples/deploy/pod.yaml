apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec: {containers: [{name: main, image: 'till:1'}]}
