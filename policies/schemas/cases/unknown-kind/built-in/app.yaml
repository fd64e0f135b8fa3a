apiVersion: apps/v1
kind: deployment # expect: unknown-kind error "`apps/v1` has no kind `deployment`"
metadata: {name: lower-case}
---
apiVersion: apps/v1
kind: Deploymnet # expect: unknown-kind error "`apps/v1` has no kind `Deploymnet`"
metadata: {name: misspelt}
---
apiVersion: v1 # expect: unknown-kind error "`v1` has no kind `Deployment`"
kind: Deployment
metadata: {name: no-group}
---
apiVersion: networking.k8s.io/v2 # expect: unknown-kind error "`networking.k8s.io/v2` has no kind `Ingress`"
kind: Ingress
metadata: {name: no-such-version}
