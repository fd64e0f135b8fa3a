replicas: 5
runAnywhere: true
