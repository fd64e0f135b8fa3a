# A ServiceMonitor selects a Service's own labels, in the namespaces that it names.
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/main:1.4.0
---
apiVersion: v1
kind: Service
metadata:
  name: till
  namespace: shop
  labels: {scrape: till}
spec:
  selector: {app: till}
  ports:
    - {name: web, port: 80, targetPort: 8080}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: a, namespace: shop}
spec:
  selector: {matchLabels: {scrape: till}}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: b, namespace: shop}
spec:
  selector: {matchLabels: {app: till}} # expect: selector-selects-nothing warning "ServiceMonitor shop/b selects `app=till`"
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: c, namespace: watch}
spec:
  selector: {matchLabels: {scrape: till}} # expect: selector-selects-nothing warning "ServiceMonitor watch/c selects `scrape=till`"
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: d, namespace: watch}
spec:
  selector: {matchLabels: {scrape: till}}
  namespaceSelector: {matchNames: [books, shop]}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: e, namespace: watch}
spec:
  selector: {matchLabels: {scrape: till}}
  namespaceSelector: {any: true}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: f, namespace: shop}
spec:
  selector: {matchLabels: {k8s-app: kubelet}}
  namespaceSelector: {matchNames: [kube-system]}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {name: g, namespace: shop}
spec:
  selector: {matchLabels: {component: apiserver}}
  namespaceSelector: {matchNames: [default]}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {name: h, namespace: shop}
spec:
  selector: {matchLabels: {app: till}}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata: {name: i, namespace: shop}
spec:
  selector: {matchLabels: {scrape: till}} # expect: selector-selects-nothing warning "PodMonitor shop/i selects `scrape=till`"
