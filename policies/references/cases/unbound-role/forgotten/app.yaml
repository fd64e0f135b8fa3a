apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: till:1
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: till} # expect: unbound-role note "nothing binds Role till"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: till-nodes} # expect: unbound-role note "nothing binds ClusterRole till-nodes"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: leases}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: leases}
roleRef: {kind: Role, name: leases}
subjects: [{kind: ServiceAccount, name: till}]
