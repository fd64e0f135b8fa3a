# The manifests lack the accounts, so each finding is at the subject.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: reader}
rules:
  - {apiGroups: [""], resources: [secrets], verbs: [list]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: reader, namespace: shop}
roleRef: {kind: ClusterRole, name: "reader"}
subjects:
  - {kind: ServiceAccount, name: reader, namespace: shop} # expect: rbac-escalation note "can read all Secrets in namespace shop"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: shell}
rules:
  - {apiGroups: [""], resources: [pods/exec], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: shell, namespace: shop}
roleRef: {kind: ClusterRole, name: "shell"}
subjects:
  - {kind: ServiceAccount, name: shell, namespace: shop} # expect: rbac-escalation note "can exec into pods in namespace shop"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: any-shell}
rules:
  - {apiGroups: ["*"], resources: ["*/exec"], verbs: [get]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: any-shell, namespace: shop}
roleRef: {kind: ClusterRole, name: "any-shell"}
subjects:
  - {kind: ServiceAccount, name: any-shell, namespace: shop} # expect: rbac-escalation note "can exec into pods in namespace shop"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: actor}
rules:
  - {apiGroups: [""], resources: [users], verbs: [impersonate]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: actor}
roleRef: {kind: ClusterRole, name: "actor"}
subjects:
  - {kind: ServiceAccount, name: actor, namespace: shop} # expect: rbac-escalation note "shop/actor can impersonate others in every namespace"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: local-actor}
rules:
  - {apiGroups: [""], resources: [serviceaccounts], verbs: [impersonate]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: local-actor, namespace: shop}
roleRef: {kind: ClusterRole, name: "local-actor"}
subjects:
  - {kind: ServiceAccount, name: local-actor, namespace: shop} # expect: rbac-escalation note "shop/local-actor can impersonate others in namespace shop"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: binder}
rules:
  - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles], verbs: [bind]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: binder, namespace: shop}
roleRef: {kind: ClusterRole, name: "binder"}
subjects:
  - {kind: ServiceAccount, name: binder, namespace: shop} # expect: rbac-escalation note "can bind any role in namespace shop"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: climber}
rules:
  - {apiGroups: [rbac.authorization.k8s.io], resources: [roles], verbs: [escalate]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: climber, namespace: shop}
roleRef: {kind: ClusterRole, name: "climber"}
subjects:
  - {kind: ServiceAccount, name: climber, namespace: shop} # expect: rbac-escalation note "shop/climber can escalate roles in namespace shop"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: admin-binder}
rules:
  - {apiGroups: [rbac.authorization.k8s.io], resources: [clusterroles], verbs: [bind], resourceNames: [cluster-admin]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: admin-binder, namespace: shop}
roleRef: {kind: ClusterRole, name: "admin-binder"}
subjects:
  - {kind: ServiceAccount, name: admin-binder, namespace: shop} # expect: rbac-escalation note "can bind any role in namespace shop"
