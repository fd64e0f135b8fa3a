apiVersion: v1
kind: Namespace
metadata: {name: till}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: till, namespace: till} # expect: operator-group-mismatch warning "namespace of Subscription till/till has no OperatorGroup"
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: a, namespace: books}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: b, namespace: books}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: ledger, namespace: books} # expect: operator-group-mismatch warning "Subscription books/ledger gets more than one OperatorGroup"
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: own, namespace: openshift-operators}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: stock, namespace: openshift-operators} # expect: operator-group-mismatch warning "openshift-operators/stock gets more than one OperatorGroup"
