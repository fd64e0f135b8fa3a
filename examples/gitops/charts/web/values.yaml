image: ""
memory: 64Mi
