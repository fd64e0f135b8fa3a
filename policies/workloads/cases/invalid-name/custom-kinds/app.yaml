# Not for the API server: a custom kind has the common rules, even if it is called Service.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: Till_TLS # expect: invalid-name error "in Certificate shop/Till_TLS may not contain `T`"
  namespace: shop
---
apiVersion: example.com/v1
kind: Service
metadata:
  name: 3scale.web
  namespace: shop
spec:
  ports: [{name: Web}, {port: 80}]
---
apiVersion: example.com/v1
kind: Role
metadata:
  name: shop:reader # expect: invalid-name error "in Role shop/shop:reader may not contain `:`"
  namespace: shop
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          ports:
            - {name: prometheus-metrics, containerPort: 9090} # expect: invalid-name error "`prometheus-metrics` in Rollout till has 18 characters"
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: till
spec:
  template:
    spec:
      containers:
        - image: registry.example.com/till:1.4.2
