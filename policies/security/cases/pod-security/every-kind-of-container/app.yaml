# Init containers, sidecars and ephemeral containers count, in every kind of template.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  initContainers:
    - name: tune
      securityContext: {privileged: true} # expect: pod-security
    - name: proxy
      restartPolicy: Always
      securityContext: {capabilities: {add: [NET_RAW]}} # expect: pod-security
  ephemeralContainers:
    - name: debug
      securityContext: {capabilities: {add: [SYS_PTRACE]}} # expect: pod-security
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
              securityContext: {privileged: true} # expect: pod-security
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: canary, namespace: shop}
spec:
  template:
    spec:
      containers:
        - name: main
          securityContext: {privileged: true} # expect: pod-security
---
apiVersion: example.com/v1
kind: Worker
metadata: {name: packer, namespace: shop}
spec:
  template:
    spec:
      containers:
        - name: main
          securityContext: {privileged: true} # expect: pod-security
