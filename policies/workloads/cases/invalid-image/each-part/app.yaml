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
          image: "till:" # expect: invalid-image error "of Deployment shop/till has an empty tag"
        - name: c1
          image: ":1.4" # expect: invalid-image error "`c1` of Deployment shop/till has no name"
        - name: c2
          image: "/till:1.4" # expect: invalid-image error "slash too many, or lacks a part"
        - name: c3
          image: "example.com//till:1.4" # expect: invalid-image error "slash too many, or lacks a part"
        - name: c4
          image: "till:1.4:1.4" # expect: invalid-image error "Deployment shop/till has more than one tag"
        - name: c5
          image: "https://example.com/till" # expect: invalid-image error "of Deployment shop/till has a URL's scheme"
        - name: c6
          image: "example.com/Till:1.4" # expect: invalid-image warning "Deployment shop/till has capitals in its path"
        - name: c7
          image: "till:1.4+build7" # expect: invalid-image error "of Deployment shop/till has no valid tag"
        - name: c8
          image: "till:sha256:abc" # expect: invalid-image error "Deployment shop/till has more than one tag"
        - name: c9
          image: "till@sha256:abc" # expect: invalid-image error "of Deployment shop/till has no valid digest"
        - name: c10
          image: "till:1.4 " # expect: invalid-image error "of Deployment shop/till has no valid tag"
        - name: c11
          image: "till:<nil>" # expect: invalid-image error "of Deployment shop/till has no valid tag"
        - name: c12
          image: "example.com/Till:${TAG}" # expect: invalid-image warning "Deployment shop/till has capitals in its path"
        - name: c13
          image: "${REGISTRY}/till:" # expect: invalid-image warning "of Deployment shop/till has an empty tag"
