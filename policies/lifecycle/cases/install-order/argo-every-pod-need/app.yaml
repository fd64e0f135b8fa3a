# Each need is reported once. Optional ones and claims are not needs.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      serviceAccount: till # expect: install-order error "shop/till (Sync, wave 0) needs ServiceAccount shop/till"
      volumes:
        - name: keys
          secret:
            secretName: keys # expect: install-order error "shop/till (Sync, wave 0) needs Secret shop/keys"
        - name: rates
          projected:
            sources:
              - configMap:
                  name: rates # expect: install-order error "shop/till (Sync, wave 0) needs ConfigMap shop/rates"
        - {name: data, persistentVolumeClaim: {claimName: data}}
      containers:
        - name: main
          image: registry.example.com/till:1.4.0
          envFrom:
            - configMapRef: {name: rates}
            - configMapRef: {name: extras, optional: true}
          env:
            - name: TOKEN
              valueFrom:
                secretKeyRef:
                  name: token # expect: install-order error "shop/till (Sync, wave 0) needs Secret shop/token"
                  key: token
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-wave: "1"
---
apiVersion: v1
kind: Secret
metadata:
  name: keys
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-wave: "1"
---
apiVersion: v1
kind: Secret
metadata:
  name: token
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-wave: "1"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: rates
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-wave: "1"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: extras
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-wave: "1"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  namespace: shop
  annotations:
    argocd.argoproj.io/sync-wave: "1"
