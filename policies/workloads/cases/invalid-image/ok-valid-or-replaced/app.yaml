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
          image: "till"
        - name: c1
          image: "localhost:5000/a__b/c--d:v1_2.3-x"
        - name: c2
          image: "[::1]:5000/till"
        - name: c3
          image: "Example.COM/till"
        - name: c4
          image: "till:1.4@sha256:abababababababababababababababababababababababababababababababab"
        - name: c5
          image: "${IMAGE}"
        - name: c6
          image: "${REGISTRY}/till:${TAG}"
        - name: c7
          image: "till@${DIGEST}"
        - name: c8
          image: "{{ image }}"
        - name: c9
          image: "<your image>"
        - name: c10
          image: "$IMAGE"
        - name: c11
          image: "IMAGE_NAME"
        - name: c12
          image: "ko://example.com/cmd/till"
