# Other containers, another case, envFrom, placeholders, and an entry that builds on the last.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata:
      labels: {app: till}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          env:
            - {name: http_proxy, value: a}
            - {name: HTTP_PROXY, value: a}
          envFrom: [{configMapRef: {name: till}}]
        - name: proxy
          image: registry.example.com/till:1.4.2
          env:
            - {name: HTTP_PROXY, value: b}
            - {name: OPTIONS, value: -a}
            - {name: OPTIONS, value: $(OPTIONS) -b}
            - {name: "${EXTRA}"}
            - {name: "${EXTRA}"}
