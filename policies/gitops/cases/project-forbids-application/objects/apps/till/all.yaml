apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole # expect: project-forbids-application error "applies ClusterRole till"
metadata: {name: till}
---
apiVersion: v1
kind: ResourceQuota # expect: project-forbids-application error "applies ResourceQuota"
metadata: {name: till}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: till, namespace: kube-system} # expect: project-forbids-application error "namespace `kube-system`"
