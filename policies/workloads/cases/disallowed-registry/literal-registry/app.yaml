# A placeholder excuses only the part that it stands for.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
        - name: c0
          image: "docker.io/till:${TAG}" # expect: disallowed-registry
        - name: c1
          image: "till:${TAG}" # expect: disallowed-registry
        - name: c2
          image: "quay.io/${IMAGE}" # expect: disallowed-registry
        - name: c3
          image: "ghcr.io/other/{{ app }}" # expect: disallowed-registry
        - name: c4
          image: "ghcr.io/b${X}/till" # expect: disallowed-registry
        - name: c5
          image: "quay.${DOMAIN}/till" # expect: disallowed-registry
