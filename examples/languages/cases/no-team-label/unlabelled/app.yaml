apiVersion: v1
kind: Pod
metadata: # expect: no-team-label error "Pod till has no `team` label"
  name: till
spec:
  containers:
    - {name: till, image: "registry.example.com/till:1.4.2"}
