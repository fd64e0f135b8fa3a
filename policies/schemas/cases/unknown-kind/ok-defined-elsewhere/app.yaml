apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tills.shop.example.com}
spec:
  group: shop.example.com
  scope: Namespaced
  names: {kind: Till, plural: tills}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object

---
{apiVersion: shop.example.com/v1, kind: Ledger, metadata: {name: same-group}}
---
{apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: built-in-name}}
---
{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: subgroup}}
---
{apiVersion: v1, kind: DeploymentConfig, metadata: {name: openshift}}
---
{apiVersion: "${API_VERSION}", kind: Deployment, metadata: {name: placeholder}}
---
{apiVersion: extensions/v1beta1, kind: Ingress, metadata: {name: removed}}
