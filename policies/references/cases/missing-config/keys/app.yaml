# The keys of a known object need no other evidence.
apiVersion: v1
kind: ConfigMap
metadata: {name: till, namespace: shop}
data: {mode: fast, blank: null}
binaryData: {logo: AA==}
---
apiVersion: v1
kind: Secret
metadata: {name: till, namespace: shop}
stringData: {user: till}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      volumes:
        - name: files
          configMap:
            name: till
            items:
              - {key: logo, path: logo}
              - {key: icon, path: icon} # expect: missing-config warning "Deployment shop/till needs the key `icon`"
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
          env:
            - {name: V0, valueFrom: {configMapKeyRef: {name: till, key: mode}}}
            - {name: V1, valueFrom: {configMapKeyRef: {name: till, key: blank}}}
            - {name: V2, valueFrom: {configMapKeyRef: {name: till, key: node}}} # expect: missing-config error "Deployment shop/till needs the key `node`"
            - {name: V3, valueFrom: {configMapKeyRef: {name: till, key: node, optional: true}}}
            - {name: V4, valueFrom: {configMapKeyRef: {name: till, key: "${KEY}"}}}
            - {name: V5, valueFrom: {secretKeyRef: {name: till, key: user}}}
            - {name: V6, valueFrom: {secretKeyRef: {name: till, key: password}}} # expect: missing-config error "Deployment shop/till needs the key `password`"
