kind: Deployment
replicas: 1
runAnywhere: false
