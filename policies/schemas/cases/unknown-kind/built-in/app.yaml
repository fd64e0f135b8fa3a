apiVersion: apps/v1
kind: deployment # expect: unknown-kind
metadata: {name: lower-case}
---
apiVersion: apps/v1
kind: Deploymnet # expect: unknown-kind
metadata: {name: misspelt}
---
apiVersion: v1 # expect: unknown-kind
kind: Deployment
metadata: {name: no-group}
---
apiVersion: networking.k8s.io/v2 # expect: unknown-kind
kind: Ingress
metadata: {name: no-such-version}
