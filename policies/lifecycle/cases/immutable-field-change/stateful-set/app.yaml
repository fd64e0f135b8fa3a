# Even a larger claim template is refused. So is a new history limit, on 1.31.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: shop
spec:
  serviceName: db-headless # expect: immutable-field-change
  revisionHistoryLimit: 3 # expect: immutable-field-change
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        resources:
          requests:
            storage: 2Gi # expect: immutable-field-change
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - name: main
          image: registry.example.com/db:1.4.0
