apiVersion: v1
kind: Service
metadata:
  name: a
  namespace: shop
  annotations:
    nginx.ingress.kubernetes.io/limit-rps: "1"
    nginx.ingress.kubernetes.io/limit-rpm: "1"
    prometheus.io/scrape-slow: "true"
    example.com/scrap: a
    helm.sh/hook: pre-install, test-success
    argocd.argoproj.io/hook: ${HOOK}
