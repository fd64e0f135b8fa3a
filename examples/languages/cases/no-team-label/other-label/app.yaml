apiVersion: v1
kind: Pod
metadata: # expect: no-team-label error "no `équipe` label"
  name: till
  labels: {team: payments}
spec:
  containers:
    - {name: till, image: "registry.example.com/till:1.4.2"}
