# A registry's port is no tag.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: c0
          image: nginx # expect: unpinned-image warning "of Deployment till uses the image `nginx`"
        - name: c1
          image: nginx:latest # expect: unpinned-image warning "of Deployment till uses the image `nginx:latest`"
        - name: c2
          image: registry.example.com:5000/till # expect: unpinned-image warning "till uses the image `registry.example.com:5000/till`"
        - name: c3
          image: auto # expect: unpinned-image warning "of Deployment till uses the image `auto`"
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: till
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          initContainers:
            - name: c0
              image: busybox # expect: unpinned-image warning "of CronJob till uses the image `busybox`"
          volumes:
            - name: model
              image: {reference: registry.example.com/model} # expect: unpinned-image warning "of CronJob till uses the image `registry.example.com/model`"
          containers:
            - name: main
              image: registry.example.com/till:1.4.2
---
apiVersion: v1
kind: Pod
metadata:
  name: till
spec:
  ephemeralContainers:
    - name: c0
      image: busybox:latest # expect: unpinned-image warning "of Pod till uses the image `busybox:latest`"
  containers:
    - name: main
      image: registry.example.com/till:1.4.2
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: till
spec:
  template:
    spec:
      containers:
        - image: registry.example.com/till # expect: unpinned-image warning "of Service till uses the image `registry.example.com/till`"
