apiVersion: v1
kind: ServiceAccount
metadata: {name: till, namespace: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: till}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: till, namespace: default}] # expect: missing-subject warning "till binds ServiceAccount `till` in namespace default"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: scraper, namespace: shop}
roleRef: {kind: ClusterRole, name: view}
subjects: [{kind: ServiceAccount, name: prometheus, namespace: monitoring}]
