apiVersion: apps/v1
kind: Deployment
metadata: {name: till}
spec:
  replicas: 2
  minReadySeconds: 5
  progressDeadlineSeconds: 300
  revisionHistoryLimit: 3
  strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}
  selector: {matchLabels: {app: till}, matchExpressions: [{key: tier, operator: NotIn, values: [test]}]}
  template:
    metadata: {labels: {app: till}}
    spec: {restartPolicy: Always, containers: [{name: till, image: "till:1"}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ledger}
spec:
  serviceName: ledger
  replicas: 3
  ordinals: {start: 1}
  podManagementPolicy: Parallel
  updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Retain}
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}, annotations: {example.com/owner: shop}}
    spec:
      containers:
        - name: ledger
          image: ledger:1
          ports: [{name: sql, containerPort: 5432}]
          env: [{name: MODE, value: primary}]
          resources: {requests: {memory: 1Gi}, limits: {memory: 2Gi}}
          volumeMounts: [{name: data, mountPath: /data}, {name: settings, mountPath: /etc/ledger}]
      volumes: [{name: settings, configMap: {name: ledger}}]
  volumeClaimTemplates:
    - metadata: {name: data, labels: {app: ledger}}
      spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 10Gi}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec: {hostNetwork: true, dnsPolicy: ClusterFirstWithHostNet, containers: [{name: agent, image: "agent:1", ports: [{containerPort: 9100}]}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: till}
spec:
  replicas: 1
  selector: {matchLabels: {app: till}}
  template: {metadata: {labels: {app: till}}, spec: {containers: [{name: till, image: "till:1"}]}}
---
apiVersion: v1
kind: ReplicationController
metadata: {name: till}
spec:
  replicas: 1
  selector: {app: till}
  template: {metadata: {labels: {app: till}}, spec: {containers: [{name: till, image: "till:1"}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {name: shards}
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 2
  backoffLimitPerIndex: 1
  maxFailedIndexes: 2
  activeDeadlineSeconds: 600
  ttlSecondsAfterFinished: 60
  podReplacementPolicy: Failed
  podFailurePolicy:
    rules:
      - {action: FailIndex, onExitCodes: {containerName: work, operator: In, values: [3, 42]}}
      - {action: Ignore, onPodConditions: [{type: DisruptionTarget, status: "True"}]}
  template: {spec: {restartPolicy: Never, containers: [{name: work, image: "work:1"}]}}
---
apiVersion: batch/v1
kind: Job
metadata: {generateName: migrate-}
spec:
  backoffLimit: 2
  template: {metadata: {labels: {app: migrate}}, spec: {restartPolicy: OnFailure, containers: [{name: migrate, image: "till:1"}]}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: report}
spec:
  schedule: "*/15 2-4 1,15 * mon-fri"
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 60
  successfulJobsHistoryLimit: 1
  jobTemplate:
    metadata: {labels: {app: report}}
    spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, containers: [{name: report, image: "report:1"}]}}}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: sweep}
spec:
  schedule: "@daily"
  jobTemplate: {spec: {template: {metadata: {labels: {app: sweep}}, spec: {restartPolicy: OnFailure, containers: [{name: sweep, image: "sweep:1"}]}}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: till}
spec: {minAvailable: 50%, unhealthyPodEvictionPolicy: AlwaysAllow, selector: {matchLabels: {app: till}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: ledger}
spec: {maxUnavailable: 1, selector: {matchExpressions: [{key: app, operator: In, values: [ledger]}]}}
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: simple}
spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: till}, minReplicas: 2, maxReplicas: 5, targetCPUUtilizationPercentage: 70}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: till}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: till}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}
    - {type: ContainerResource, containerResource: {name: memory, container: till, target: {type: AverageValue, averageValue: 1Gi}}}
    - {type: Pods, pods: {metric: {name: requests}, target: {type: AverageValue, averageValue: "100"}}}
    - type: Object
      object: {describedObject: {apiVersion: v1, kind: Service, name: till}, metric: {name: hits}, target: {type: Value, value: 2k}}
    - {type: External, external: {metric: {name: queue, selector: {matchLabels: {queue: orders}}}, target: {type: Value, value: 30}}}
  behavior:
    scaleUp: {selectPolicy: Max, policies: [{type: Pods, value: 4, periodSeconds: 60}]}
    scaleDown: {stabilizationWindowSeconds: 300, policies: [{type: Percent, value: 10, periodSeconds: 60}]}
