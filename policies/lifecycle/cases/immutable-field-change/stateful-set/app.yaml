# Even a larger claim template is refused. So is a new history limit, on 1.31.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: shop
spec:
  serviceName: db-headless # expect: immutable-field-change error "changes `spec.serviceName` from `db` to `db-headless`"
  revisionHistoryLimit: 3 # expect: immutable-field-change error "changes `spec.revisionHistoryLimit` from unset to `3`"
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        resources:
          requests:
            storage: 2Gi # expect: immutable-field-change error "StatefulSet shop/db changes `spec.volumeClaimTemplates`"
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
        - name: main
          image: registry.example.com/db:1.4.0
