apiVersion: shop.example.com/v1
kind: Till
metadata: {name: front}
spec:
  lane: 2 # expect: unknown-field error "Till front has an unknown field `lane`"
