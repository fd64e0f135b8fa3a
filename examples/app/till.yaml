apiVersion: v1
kind: ServiceAccount
metadata:
  name: till
  namespace: shop
automountServiceAccountToken: false
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: till
  template:
    metadata:
      labels:
        app.kubernetes.io/name: till
    spec:
      serviceAccountName: till
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: server
          image: registry.example.com/shop/till:2.7.1
          env:
            - name: CURRENCY
              value: EUR
          ports:
            - name: https
              containerPort: 8443
          readinessProbe:
            httpGet:
              scheme: HTTPS
              path: /ready
              port: https
          resources:
            requests:
              cpu: 100m
            limits:
              memory: 256Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tls
              mountPath: /etc/tls
      volumes:
        - name: tls
          secret:
            secretName: till-tls
---
apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
spec:
  selector:
    app.kubernetes.io/name: till
  ports:
    - name: https
      port: 443
      targetPort: https
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: till
  namespace: shop
spec:
  secretName: till-tls
  dnsNames: [till.shop.svc]
  issuerRef:
    kind: ClusterIssuer
    name: internal
