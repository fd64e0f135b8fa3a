# Webhooks and APIServices use port 443 unless they say otherwise.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Service
metadata: {name: till, namespace: shop}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: till}
webhooks:
  - clientConfig: {service: {namespace: shop, name: till, port: 80}}
  - clientConfig: {service: {namespace: shop, name: till}} # expect: missing-backend error "till sends requests to port 443"
  - clientConfig: {service: {namespace: shop, name: gone}} # expect: missing-backend error "requests to Service `gone` in namespace shop"
  - clientConfig: {service: {namespace: elsewhere, name: gone}}
  - clientConfig: {url: "https://hooks.example.com"}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.shop.example.com}
spec:
  service: {namespace: shop, name: gone} # expect: missing-backend error "requests to Service `gone` in namespace shop"
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.local.example.com}
spec:
  service: null
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tills.example.com}
spec:
  conversion:
    webhook:
      clientConfig: {service: {namespace: shop, name: gone}} # expect: missing-backend error "requests to Service `gone` in namespace shop"
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: shelves.example.com}
spec:
  versions: [{name: v1}]
  conversion:
    webhook:
      clientConfig: {service: {namespace: shop, name: gone}} # expect: missing-backend warning "requests to Service `gone` in namespace shop"
