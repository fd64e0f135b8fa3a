# Each place where a pod can name a ConfigMap, a Secret or a claim.
apiVersion: batch/v1
kind: CronJob
metadata: {name: till, namespace: shop}
spec:
  jobTemplate:
    spec:
      template:
        metadata: {labels: {app: till}}
        spec:
          volumes:
            - name: a
              configMap: {name: gone} # expect: missing-config
            - name: b
              secret: {secretName: gone} # expect: missing-config
            - name: c
              persistentVolumeClaim: {claimName: gone} # expect: missing-config
            - name: d
              projected:
                sources:
                  - configMap: {name: gone} # expect: missing-config
                  - secret: {name: gone} # expect: missing-config
            - name: e
              csi: {driver: store.example.com, nodePublishSecretRef: {name: gone}} # expect: missing-config
          initContainers:
            - name: prepare
              envFrom:
                - configMapRef: {name: gone} # expect: missing-config
                - secretRef: {name: gone} # expect: missing-config
          containers:
            - name: main
              image: registry.example.com/main:1.4.0
              env:
                - {name: A, valueFrom: {configMapKeyRef: {name: gone, key: a}}} # expect: missing-config
                - {name: B, valueFrom: {secretKeyRef: {name: gone, key: b}}} # expect: missing-config
