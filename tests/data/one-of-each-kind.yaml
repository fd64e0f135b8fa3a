# The least that kube-apiserver accepts of each kind, one object a line. Tests fill in the name.
{apiVersion: v1, kind: ConfigMap}
{apiVersion: v1, kind: Endpoints}
{apiVersion: v1, kind: Event, involvedObject: {namespace: default}}
{apiVersion: v1, kind: LimitRange}
{apiVersion: v1, kind: Namespace}
{apiVersion: v1, kind: Node}
{apiVersion: v1, kind: PersistentVolume, spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /data}}}
{apiVersion: v1, kind: PersistentVolumeClaim, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
{apiVersion: v1, kind: Pod, spec: {containers: [{name: a, image: a}]}}
{apiVersion: v1, kind: PodTemplate, template: {spec: {containers: [{name: a, image: a}]}}}
{apiVersion: v1, kind: ReplicationController, spec: {template: {metadata: {labels: {a: a}}, spec: {containers: [{name: a, image: a}]}}}}
{apiVersion: v1, kind: ResourceQuota}
{apiVersion: v1, kind: Secret}
{apiVersion: v1, kind: Service, spec: {ports: [{port: 80}]}}
{apiVersion: v1, kind: ServiceAccount}
{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration}
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration}
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, spec: {matchConstraints: {resourceRules: [{apiGroups: [a], apiVersions: [v1], operations: [CREATE], resources: [a]}]}, validations: [{expression: "true"}]}}
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, spec: {policyName: a, validationActions: [Deny]}}
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {group: b.c, scope: Cluster, names: {plural: a, kind: Crate}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}
{apiVersion: apiregistration.k8s.io/v1, kind: APIService, spec: {version: a, group: b.c, groupPriorityMinimum: 1, versionPriority: 1}}
{apiVersion: apps/v1, kind: ControllerRevision, data: {}, revision: 1}
{apiVersion: apps/v1, kind: DaemonSet, spec: {selector: {matchLabels: {a: a}}, template: {metadata: {labels: {a: a}}, spec: {containers: [{name: a, image: a}]}}}}
{apiVersion: apps/v1, kind: Deployment, spec: {selector: {matchLabels: {a: a}}, template: {metadata: {labels: {a: a}}, spec: {containers: [{name: a, image: a}]}}}}
{apiVersion: apps/v1, kind: ReplicaSet, spec: {selector: {matchLabels: {a: a}}, template: {metadata: {labels: {a: a}}, spec: {containers: [{name: a, image: a}]}}}}
{apiVersion: apps/v1, kind: StatefulSet, spec: {selector: {matchLabels: {a: a}}, template: {metadata: {labels: {a: a}}, spec: {containers: [{name: a, image: a}]}}}}
{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, spec: {maxReplicas: 2, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}}}
{apiVersion: batch/v1, kind: CronJob, spec: {schedule: "@daily", jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}}}
{apiVersion: batch/v1, kind: Job, spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}
{apiVersion: batch/v1, kind: Job, spec: {completionMode: Indexed, completions: 11, template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}
{apiVersion: batch/v1, kind: Job, spec: {manualSelector: true, selector: {matchLabels: {a: a}}, template: {metadata: {labels: {a: a}}, spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}}
{apiVersion: coordination.k8s.io/v1, kind: Lease}
{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, addressType: IPv4, endpoints: []}
{apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: FlowSchema, spec: {priorityLevelConfiguration: {name: a}}}
{apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: PriorityLevelConfiguration, spec: {type: Limited, limited: {limitResponse: {type: Reject}}}}
{apiVersion: networking.k8s.io/v1, kind: Ingress, spec: {defaultBackend: {service: {name: a, port: {number: 80}}}}}
{apiVersion: networking.k8s.io/v1, kind: IngressClass, spec: {controller: example.com/a}}
{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy}
{apiVersion: networking.k8s.io/v1, kind: ServiceCIDR, spec: {cidrs: [10.97.0.0/24]}}
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, handler: a}
{apiVersion: policy/v1, kind: PodDisruptionBudget}
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole}
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, roleRef: {kind: ClusterRole, name: view}}
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role}
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, roleRef: {kind: ClusterRole, name: view}}
{apiVersion: resource.k8s.io/v1, kind: DeviceClass}
{apiVersion: resource.k8s.io/v1, kind: ResourceClaim}
{apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate}
{apiVersion: resource.k8s.io/v1, kind: ResourceSlice, spec: {driver: example.com, allNodes: true, pool: {name: a, resourceSliceCount: 1}}}
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, value: 1}
{apiVersion: storage.k8s.io/v1, kind: CSIDriver}
{apiVersion: storage.k8s.io/v1, kind: CSINode}
{apiVersion: storage.k8s.io/v1, kind: CSIStorageCapacity, storageClassName: a}
{apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: a}
{apiVersion: storage.k8s.io/v1, kind: VolumeAttachment, spec: {attacher: a, nodeName: a, source: {persistentVolumeName: a}}}
{apiVersion: storage.k8s.io/v1, kind: VolumeAttributesClass, driverName: a, parameters: {a: a}}
