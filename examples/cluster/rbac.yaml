# What an audit with the built-in rules needs: `list` on the kinds that they name.
apiVersion: v1
kind: Namespace
metadata:
  name: plimsoll
  labels:
    pod-security.kubernetes.io/enforce: restricted
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: plimsoll
  namespace: plimsoll
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: plimsoll-audit
rules:
  # plimsoll asks for their metadata only, but RBAC has no narrower right than this.
  - {verbs: [list], apiGroups: [""], resources: [secrets]}
  - {verbs: [get, list], apiGroups: [""], resources: [namespaces]}
  - verbs: [list]
    apiGroups: [""]
    resources:
      - configmaps
      - limitranges
      - persistentvolumeclaims
      - persistentvolumes
      - pods
      - replicationcontrollers
      - resourcequotas
      - serviceaccounts
      - services
  - verbs: [list]
    apiGroups: [admissionregistration.k8s.io]
    resources: [mutatingwebhookconfigurations, validatingwebhookconfigurations]
  - {verbs: [list], apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions]}
  - {verbs: [list], apiGroups: [apiregistration.k8s.io], resources: [apiservices]}
  - {verbs: [list], apiGroups: [apps], resources: [daemonsets, deployments, replicasets, statefulsets]}
  - {verbs: [list], apiGroups: [autoscaling], resources: [horizontalpodautoscalers]}
  - {verbs: [list], apiGroups: [batch], resources: [cronjobs, jobs]}
  - {verbs: [list], apiGroups: [discovery.k8s.io], resources: [endpointslices]}
  - {verbs: [list], apiGroups: [networking.k8s.io], resources: [ingressclasses, ingresses, networkpolicies]}
  - {verbs: [list], apiGroups: [node.k8s.io], resources: [runtimeclasses]}
  - {verbs: [list], apiGroups: [policy], resources: [poddisruptionbudgets]}
  - verbs: [list]
    apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterrolebindings, clusterroles, rolebindings, roles]
  - {verbs: [list], apiGroups: [scheduling.k8s.io], resources: [priorityclasses]}
  - {verbs: [list], apiGroups: [storage.k8s.io], resources: [csidrivers, storageclasses, volumeattributesclasses]}

  # Each of these matters only where it is installed.
  - {verbs: [list], apiGroups: [apps.kruise.io], resources: [clonesets]}
  - {verbs: [list], apiGroups: [apps.openshift.io], resources: [deploymentconfigs]}
  - {verbs: [list], apiGroups: [argoproj.io], resources: [analysistemplates, clusteranalysistemplates, rollouts]}
  - {verbs: [list], apiGroups: [argoproj.io], resources: [applications, appprojects]}
  - {verbs: [list], apiGroups: [autoscaling.k8s.io], resources: [verticalpodautoscalers]}
  - {verbs: [list], apiGroups: [bitnami.com], resources: [sealedsecrets]}
  - {verbs: [list], apiGroups: [cert-manager.io], resources: [certificates, clusterissuers, issuers]}
  - {verbs: [list], apiGroups: [external-secrets.io], resources: [clustersecretstores, externalsecrets, secretstores]}
  - verbs: [list]
    apiGroups: [gateway.networking.k8s.io]
    resources:
      - backendtlspolicies
      - gatewayclasses
      - gateways
      - grpcroutes
      - httproutes
      - listenersets
      - referencegrants
      - tcproutes
      - tlsroutes
      - udproutes
  - {verbs: [list], apiGroups: [helm.toolkit.fluxcd.io], resources: [helmreleases]}
  - verbs: [list]
    apiGroups: [keda.sh]
    resources: [clustertriggerauthentications, scaledjobs, scaledobjects, triggerauthentications]
  - {verbs: [list], apiGroups: [kustomize.toolkit.fluxcd.io], resources: [kustomizations]}
  - verbs: [list]
    apiGroups: [monitoring.coreos.com]
    resources: [alertmanagers, podmonitors, prometheuses, prometheusrules, servicemonitors]
  - verbs: [list]
    apiGroups: [networking.istio.io]
    resources: [destinationrules, gateways, serviceentries, virtualservices]
  - {verbs: [list], apiGroups: [operators.coreos.com], resources: [operatorgroups, subscriptions]}
  - {verbs: [list], apiGroups: [route.openshift.io], resources: [routes]}
  - {verbs: [list], apiGroups: [serving.knative.dev], resources: [services]}
  - verbs: [list]
    apiGroups: [source.toolkit.fluxcd.io]
    resources: [buckets, gitrepositories, helmcharts, helmrepositories, ocirepositories]
  - {verbs: [list], apiGroups: [traefik.io], resources: [ingressroutes, middlewares]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: plimsoll-audit
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: plimsoll-audit}
subjects:
  - {kind: ServiceAccount, name: plimsoll, namespace: plimsoll}
