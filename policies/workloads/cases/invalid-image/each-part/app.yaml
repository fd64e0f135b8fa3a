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
          image: "till:" # expect: invalid-image
        - name: c1
          image: ":1.4" # expect: invalid-image
        - name: c2
          image: "/till:1.4" # expect: invalid-image
        - name: c3
          image: "example.com//till:1.4" # expect: invalid-image
        - name: c4
          image: "till:1.4:1.4" # expect: invalid-image
        - name: c5
          image: "https://example.com/till" # expect: invalid-image
        - name: c6
          image: "example.com/Till:1.4" # expect: invalid-image
        - name: c7
          image: "till:1.4+build7" # expect: invalid-image
        - name: c8
          image: "till:sha256:abc" # expect: invalid-image
        - name: c9
          image: "till@sha256:abc" # expect: invalid-image
        - name: c10
          image: "till:1.4 " # expect: invalid-image
        - name: c11
          image: "till:<nil>" # expect: invalid-image
        - name: c12
          image: "example.com/Till:${TAG}" # expect: invalid-image
        - name: c13
          image: "${REGISTRY}/till:" # expect: invalid-image
