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
          image: "docker.io/till:${TAG}" # expect: disallowed-registry error "`c0` of Deployment shop/till pulls `docker.io/library/till`"
        - name: c1
          image: "till:${TAG}" # expect: disallowed-registry error "`c1` of Deployment shop/till pulls `docker.io/library/till`"
        - name: c2
          image: "quay.io/${IMAGE}" # expect: disallowed-registry error "`c2` of Deployment shop/till pulls `quay.io/${IMAGE}`"
        - name: c3
          image: "ghcr.io/other/{{ app }}" # expect: disallowed-registry error "of Deployment shop/till pulls `ghcr.io/other/{{ app }}`"
        - name: c4
          image: "ghcr.io/b${X}/till" # expect: disallowed-registry error "`c4` of Deployment shop/till pulls `ghcr.io/b${X}/till`"
        - name: c5
          image: "quay.${DOMAIN}/till" # expect: disallowed-registry error "`c5` of Deployment shop/till pulls `quay.${DOMAIN}/till`"
