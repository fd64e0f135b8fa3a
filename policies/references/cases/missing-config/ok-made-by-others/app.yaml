# Each of these is optional, or something else makes it.
apiVersion: cert-manager.io/v1
kind: Certificate
metadata: {name: a, namespace: shop}
spec:
  secretName: from-certificate
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: b, namespace: shop}
spec:
  target: {name: from-store}
---
apiVersion: bitnami.com/v1alpha1
kind: SealedSecret
metadata: {name: sealed, namespace: shop}
spec:
  encryptedData: {}
---
apiVersion: v1
kind: Service
metadata:
  name: c
  namespace: shop
  annotations: {service.beta.openshift.io/serving-cert-secret-name: from-service}
spec:
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: db.example.com/v1
kind: Database
metadata: {name: orders, namespace: shop}
spec:
  instances: 2
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ledger, namespace: shop}
spec:
  volumeClaimTemplates: [{metadata: {name: data}}]
  template:
    metadata: {labels: {app: ledger}}
    spec:
      volumes: [{name: data, persistentVolumeClaim: {claimName: replaced}}]
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      imagePullSecrets: [{name: pull}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: data-ledger-0}}]
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
          envFrom:
            - secretRef: {name: from-certificate}
            - secretRef: {name: from-store}
            - secretRef: {name: sealed}
            - secretRef: {name: from-service}
            - secretRef: {name: orders-app}
            - secretRef: {name: by-hand}
            - secretRef: {name: "${SECRET}"}
            - secretRef: {name: extras, optional: true}
            - configMapRef: {name: kube-root-ca.crt}
            - configMapRef: {name: orders-settings}
