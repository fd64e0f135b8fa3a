# Something else fills these in, perhaps with what the cluster has.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  namespace: shop
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: registry.example.com/migrate:${TAG}
          args:
            - --region=${REGION}
            - ${A}-${B}.example.com
