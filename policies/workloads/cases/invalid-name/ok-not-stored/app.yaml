# Not for the API server: files for tools, and kinds that OpenShift serves itself.
apiVersion: eksctl.io/v1alpha5
kind: ClusterConfig
metadata:
  name: Production
---
apiVersion: backstage.io/v1alpha1
kind: Component
metadata:
  name: Till_Web
  namespace: shop
---
apiVersion: skaffold/v4beta6
kind: Config
metadata:
  name: Till
---
apiVersion: builtin
kind: LabelTransformer
metadata:
  name: notImportant
---
apiVersion: example.com/v1
kind: Setters
metadata:
  name: Till_Values
  annotations: {config.kubernetes.io/local-config: "true"}
---
apiVersion: user.openshift.io/v1
kind: Group
metadata:
  name: Shop Owners
---
apiVersion: image.openshift.io/v1
kind: ImageStreamTag
metadata:
  name: till:latest
  namespace: shop
---
apiVersion: authentication.k8s.io/v1
kind: TokenReview
metadata: {}
