# They differ in namespace, kind or group, or have no name yet.
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: staging
data: {currency: USD}
---
apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: till
  namespace: shop
---
apiVersion: v1
kind: ConfigMap
metadata:
  namespace: shop
  generateName: till-
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  namespace: shop
  generateName: till-
data: {currency: USD}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${NAME}
  namespace: shop
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${NAME}
  namespace: shop
data: {currency: USD}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kiosk
  namespace: ${NAMESPACE}
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kiosk
  namespace: ${NAMESPACE}
data: {currency: USD}
