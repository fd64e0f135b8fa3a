# An ordinary CRD may come from crds/, and only install hooks take part.
apiVersion: keys.example.com/v1
kind: KeyRequest
metadata:
  name: till
  namespace: shop
  annotations:
    helm.sh/hook: pre-install
---
apiVersion: batch/v1
kind: Job
metadata:
  name: test
  namespace: shop
  annotations:
    helm.sh/hook: test
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/test:1.4.0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: drain
  namespace: shop
  annotations:
    helm.sh/hook: pre-delete
spec:
  template:
    spec:
      restartPolicy: Never
      serviceAccountName: till
      containers:
        - name: main
          image: registry.example.com/drain:1.4.0
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: keyrequests.keys.example.com
spec:
  group: keys.example.com
  scope: Namespaced
  names: {kind: KeyRequest, plural: keyrequests}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  annotations:
    helm.sh/hook: post-install
