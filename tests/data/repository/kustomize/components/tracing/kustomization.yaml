apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: till
      spec:
        template:
          spec:
            containers:
              - name: tracer
                image: registry.example/tracer:2.0.0
