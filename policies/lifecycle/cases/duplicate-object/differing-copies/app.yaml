# Each later copy that differs from an earlier one is reported.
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
  name: till # expect: duplicate-object warning "ConfigMap shop/till is defined twice"
  namespace: shop
data: {currency: USD}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: till # expect: duplicate-object warning "ConfigMap shop/till is defined twice"
  namespace: shop
data: {currency: USD}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kiosk
  namespace: shop
data: {currency: EUR}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kiosk # expect: duplicate-object warning "ConfigMap shop/kiosk is defined twice"
  namespace: shop
