# The init container's mount picks the socket out of a wider volume.
apiVersion: batch/v1
kind: CronJob
metadata: {name: prune, namespace: shop}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec:
          initContainers:
            - name: prune
              volumeMounts: [{name: root, mountPath: /docker.sock, subPath: var/run/docker.sock}]
          containers: [{name: main}]
          volumes:
            - name: root
              hostPath: {path: /} # expect: runtime-socket-mount warning "the socket of the node's container runtime"
