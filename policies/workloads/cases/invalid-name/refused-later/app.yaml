# Not for the API server: it takes this, and refuses the claims.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ledger}
spec:
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec: {containers: [{name: ledger, image: "ledger:1"}]}
  volumeClaimTemplates:
    - metadata:
        name: data
        labels:
          chart: ledger-1.4.2+build7 # expect: invalid-name warning "in StatefulSet ledger may not contain `+`"
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
