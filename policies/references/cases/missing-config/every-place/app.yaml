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
              configMap: {name: gone} # expect: missing-config warning "CronJob shop/till needs ConfigMap `gone`"
            - name: b
              secret: {secretName: gone} # expect: missing-config warning "CronJob shop/till needs Secret `gone`"
            - name: c
              persistentVolumeClaim: {claimName: gone} # expect: missing-config error "CronJob shop/till needs PersistentVolumeClaim `gone`"
            - name: d
              projected:
                sources:
                  - configMap: {name: gone} # expect: missing-config warning "CronJob shop/till needs ConfigMap `gone`"
                  - secret: {name: gone} # expect: missing-config warning "CronJob shop/till needs Secret `gone`"
            - name: e
              csi: {driver: store.example.com, nodePublishSecretRef: {name: gone}} # expect: missing-config warning "CronJob shop/till needs Secret `gone`"
          initContainers:
            - name: prepare
              envFrom:
                - configMapRef: {name: gone} # expect: missing-config error "CronJob shop/till needs ConfigMap `gone`"
                - secretRef: {name: gone} # expect: missing-config error "CronJob shop/till needs Secret `gone`"
          containers:
            - name: main
              image: registry.example.com/main:1.4.0
              env:
                - {name: A, valueFrom: {configMapKeyRef: {name: gone, key: a}}} # expect: missing-config error "CronJob shop/till needs ConfigMap `gone`"
                - {name: B, valueFrom: {secretKeyRef: {name: gone, key: b}}} # expect: missing-config error "CronJob shop/till needs Secret `gone`"
