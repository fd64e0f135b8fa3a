# Variants for different cluster profiles, feature sets or feature gates never meet. Those that
# share a profile do.
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
  annotations:
    include.release.openshift.io/self-managed-high-availability: "true"
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till
  namespace: shop
  annotations:
    include.release.openshift.io/ibm-cloud-managed: "true"
data: {currency: USD}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till # expect: duplicate-object warning "ConfigMap shop/till is defined twice"
  namespace: shop
  annotations:
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/single-node-developer: "true"
data: {currency: GBP}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kiosk
  namespace: shop
  annotations:
    release.openshift.io/feature-set: Default
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kiosk
  namespace: shop
  annotations:
    release.openshift.io/feature-set: OKD
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: gate
  namespace: shop
  annotations:
    release.openshift.io/feature-gate: Gates
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: gate
  namespace: shop
  annotations:
    release.openshift.io/feature-gate: -Gates
data: {currency: EUR}
