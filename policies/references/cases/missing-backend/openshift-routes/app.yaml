# A Route gives the name of a Service's port, or a number on its pods. It makes no Service of its
# own name.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Service
metadata: {name: till, namespace: shop}
spec:
  selector: {app: till}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: route.openshift.io/v1
kind: Route
metadata: {name: a, namespace: shop}
spec:
  to: {kind: Service, name: till}
  port: {targetPort: 8080}
---
apiVersion: route.openshift.io/v1
kind: Route
metadata: {name: b, namespace: shop}
spec:
  to: {name: till}
  port: {targetPort: web}
  alternateBackends:
    - {kind: Service, name: till-next} # expect: missing-backend error "Route shop/b sends requests to Service `till-next`"
---
apiVersion: route.openshift.io/v1
kind: Route
metadata: {name: c, namespace: shop}
spec:
  to: {name: till}
  port: {targetPort: 9090} # expect: missing-backend error "Route shop/c sends requests to port `9090`"
---
apiVersion: route.openshift.io/v1
kind: Route
metadata: {name: gone, namespace: shop}
spec:
  to: {name: gone} # expect: missing-backend error "Route shop/gone sends requests to Service `gone`"
