apiVersion: v1
kind: Namespace
metadata: {name: till}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: till, namespace: till}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: till, namespace: till}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: stock, namespace: openshift-operators}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: ledger, namespace: books}
