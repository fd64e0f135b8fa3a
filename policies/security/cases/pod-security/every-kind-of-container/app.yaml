# Init containers, sidecars and ephemeral containers count, in every kind of template.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  initContainers:
    - name: tune
      securityContext: {privileged: true} # expect: pod-security warning "container `tune` of Pod shop/till sets `privileged:"
    - name: proxy
      restartPolicy: Always
      securityContext: {capabilities: {add: [NET_RAW]}} # expect: pod-security warning "capabilities: container `proxy` of Pod shop/till adds"
  ephemeralContainers:
    - name: debug
      securityContext: {capabilities: {add: [SYS_PTRACE]}} # expect: pod-security warning "capabilities: container `debug` of Pod shop/till adds"
  containers:
    - name: main
      image: till:1
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: report, namespace: shop}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          containers:
            - name: main
              securityContext: {privileged: true} # expect: pod-security warning "container `main` of CronJob shop/report sets `privileged:"
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: canary, namespace: shop}
spec:
  template:
    spec:
      containers:
        - name: main
          securityContext: {privileged: true} # expect: pod-security warning "container `main` of Rollout shop/canary sets `privileged:"
---
apiVersion: example.com/v1
kind: Worker
metadata: {name: packer, namespace: shop}
spec:
  template:
    spec:
      containers:
        - name: main
          securityContext: {privileged: true} # expect: pod-security warning "container `main` of Worker shop/packer sets `privileged:"
