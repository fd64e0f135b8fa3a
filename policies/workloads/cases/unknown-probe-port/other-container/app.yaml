# The kubelet looks only at the probe's own container, which may be a sidecar.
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
      initContainers:
        - name: proxy
          image: registry.example.com/till:1.4.2
          restartPolicy: Always
          readinessProbe:
            httpGet: {port: web} # expect: unknown-probe-port error "of Rollout till names the port `web`"
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          ports:
            - {name: web, containerPort: 8080}
