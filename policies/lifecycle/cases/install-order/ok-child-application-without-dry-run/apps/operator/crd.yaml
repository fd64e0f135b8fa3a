apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tills.shop.example.com}
spec: {group: shop.example.com, scope: Namespaced, names: {kind: Till, plural: tills}}
