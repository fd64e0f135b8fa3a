# Valid objects for scripts/differential to make mistakes in. They use as many fields as they can.
apiVersion: v1
kind: Pod
metadata:
  name: containers
  labels: {app: till}
  annotations: {controller.kubernetes.io/pod-deletion-cost: "5"}
  finalizers: [example.com/hold]
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: till, uid: a1, controller: true}]
spec:
  restartPolicy: OnFailure
  activeDeadlineSeconds: 600
  terminationGracePeriodSeconds: 40
  initContainers:
    - {name: migrate, image: "till:1", command: [migrate], args: [--all]}
    - name: proxy
      image: proxy:1
      restartPolicy: Always
      startupProbe: {grpc: {port: 9000, service: health}, failureThreshold: 30, terminationGracePeriodSeconds: 5}
  containers:
    - name: till
      image: till:1
      imagePullPolicy: IfNotPresent
      terminationMessagePolicy: FallbackToLogsOnError
      ports:
        - {name: http, containerPort: 8080, hostPort: 80, hostIP: 10.0.0.1, protocol: TCP}
        - {containerPort: 53, protocol: UDP}
      env:
        - {name: MODE, value: fast}
        - {name: POD, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: metadata.name}}}
        - {name: APP, valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}}
        - {name: HEAP, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi, containerName: till}}}
        - {name: URL, valueFrom: {configMapKeyRef: {name: till, key: url, optional: true}}}
        - {name: KEY, valueFrom: {secretKeyRef: {name: till, key: key}}}
      envFrom: [{prefix: TILL_, configMapRef: {name: till}}, {secretRef: {name: till}}]
      resources:
        requests: {cpu: 100m, memory: 64Mi, example.com/gpu: 1, hugepages-2Mi: 4Mi}
        limits: {cpu: 1, memory: 1Gi, ephemeral-storage: 1Gi, example.com/gpu: 1, hugepages-2Mi: 4Mi}
      resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}, {resourceName: memory, restartPolicy: RestartContainer}]
      livenessProbe:
        httpGet: {path: /live, port: http, scheme: HTTPS, httpHeaders: [{name: X-Probe, value: live}]}
        successThreshold: 1
        initialDelaySeconds: 5
      readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 5, timeoutSeconds: 2, successThreshold: 2}
      lifecycle: {postStart: {exec: {command: [warm]}}, preStop: {httpGet: {path: /stop, port: 8080}}}
---
apiVersion: v1
kind: Pod
metadata: {name: volumes}
spec:
  serviceAccountName: till
  containers:
    - name: till
      image: till:1
      securityContext: {privileged: true}
      volumeMounts:
        - {name: host, mountPath: /host, mountPropagation: Bidirectional}
        - {name: settings, mountPath: /etc/till.conf, subPath: till.conf, readOnly: true}
        - {name: scratch, mountPath: /scratch, subPathExpr: logs}
      volumeDevices: [{name: data, devicePath: /dev/data}]
  volumes:
    - {name: host, hostPath: {path: /var/lib, type: Directory}}
    - {name: settings, configMap: {name: till, defaultMode: 0644, items: [{key: a, path: till.conf, mode: 0400}]}}
    - {name: keys, secret: {secretName: till, defaultMode: 0400, optional: true}}
    - {name: scratch, emptyDir: {medium: Memory, sizeLimit: 1Gi}}
    - {name: data, persistentVolumeClaim: {claimName: data, readOnly: false}}
    - {name: share, nfs: {server: files.example.com, path: /exports}}
    - {name: vault, csi: {driver: vault.example.com, volumeAttributes: {role: till}, nodePublishSecretRef: {name: vault}}}
    - name: facts
      downwardAPI:
        items:
          - {path: labels, fieldRef: {fieldPath: metadata.labels}}
          - {path: cpu, resourceFieldRef: {containerName: till, resource: limits.cpu, divisor: 1m}}
    - name: all
      projected:
        defaultMode: 0440
        sources:
          - serviceAccountToken: {path: token, audience: vault, expirationSeconds: 3600}
          - configMap: {name: roots, items: [{key: ca, path: ca.crt}]}
          - secret: {name: till, items: [{key: key, path: key}]}
          - downwardAPI: {items: [{path: namespace, fieldRef: {fieldPath: metadata.namespace}}]}
    - name: cache
      ephemeral:
        volumeClaimTemplate:
          metadata: {labels: {use: cache}}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: scheduling}
spec:
  containers: [{name: till, image: "till:1"}]
  nodeSelector: {kubernetes.io/os: linux}
  schedulerName: packer
  schedulingGates: [{name: example.com/quota}]
  readinessGates: [{conditionType: example.com/in-balancer}]
  priorityClassName: high
  preemptionPolicy: Never
  runtimeClassName: sandbox
  tolerations:
    - {key: dedicated, operator: Equal, value: shop, effect: NoSchedule}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 60}
    - {operator: Exists}
  topologySpreadConstraints:
    - {maxSkew: 1, minDomains: 2, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: till}}}
    - {maxSkew: 2, topologyKey: host, whenUnsatisfiable: ScheduleAnyway, nodeTaintsPolicy: Honor, matchLabelKeys: [hash], labelSelector: {}}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions: [{key: zone, operator: In, values: [a, b]}, {key: cores, operator: Gt, values: ["4"]}]
          - matchFields: [{key: metadata.name, operator: NotIn, values: [node-1]}]
      preferredDuringSchedulingIgnoredDuringExecution:
        - {weight: 10, preference: {matchExpressions: [{key: spot, operator: DoesNotExist}]}}
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - {topologyKey: zone, namespaces: [shop], labelSelector: {matchExpressions: [{key: app, operator: In, values: [cache]}]}}
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          podAffinityTerm: {topologyKey: host, labelSelector: {matchLabels: {app: till}}, namespaceSelector: {matchExpressions: [{key: team, operator: Exists}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: security}
spec:
  os: {name: linux}
  serviceAccountName: till
  hostname: till
  subdomain: shop
  shareProcessNamespace: true
  hostPID: false
  dnsPolicy: None
  dnsConfig: {nameservers: [10.0.0.10], searches: [shop.example.com], options: [{name: ndots, value: "2"}]}
  hostAliases: [{ip: 10.0.0.2, hostnames: [ledger.local]}]
  imagePullSecrets: [{name: registry}]
  securityContext:
    runAsUser: 1000
    runAsGroup: 1000
    fsGroup: 2000
    fsGroupChangePolicy: OnRootMismatch
    supplementalGroups: [3000]
    seccompProfile: {type: RuntimeDefault}
    sysctls: [{name: net.core.somaxconn, value: "1024"}]
  containers:
    - name: till
      image: till:1
      securityContext:
        runAsUser: 1001
        privileged: false
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL], add: [NET_BIND_SERVICE]}
        seccompProfile: {type: Localhost, localhostProfile: profiles/till.json}
        seLinuxOptions: {level: "s0:c1"}
---
apiVersion: v1
kind: Pod
metadata: {name: newer-fields}
spec:
  hostUsers: false
  resourceClaims: [{name: gpu, resourceClaimTemplateName: gpu}]
  resources: {requests: {cpu: 1}, limits: {cpu: 2, memory: 1Gi}}
  securityContext: {appArmorProfile: {type: Localhost, localhostProfile: till}, supplementalGroupsPolicy: Strict}
  volumes: [{name: data, emptyDir: {}}]
  containers:
    - name: till
      image: till:1
      resources: {claims: [{name: gpu}], limits: {cpu: 1}}
      lifecycle: {preStop: {sleep: {seconds: 5}}}
      volumeMounts: [{name: data, mountPath: /data, readOnly: true, recursiveReadOnly: Enabled}]
---
apiVersion: v1
kind: Pod
metadata: {name: windows}
spec:
  os: {name: windows}
  hostNetwork: true
  nodeName: node-1
  securityContext: {windowsOptions: {hostProcess: true, runAsUserName: ContainerUser}}
  containers: [{name: agent, image: "agent:1", ports: [{containerPort: 9100, hostPort: 9100}]}]
