apiVersion: apps/v1
kind: Deployment
metadata:
  name: till
  namespace: shop
spec:
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - name: main
          image: registry.example.com/till:1.4.2
          env:
            - {name: V0, value: "ledger:%!s(int=80)"} # expect: template-residue
            - {name: V1, value: "<nil>"} # expect: template-residue
            - {name: V2, value: "a=<no value>"} # expect: template-residue
            - {name: V3, value: "map[key:value]"} # expect: template-residue
            - {name: V4, value: "1.048576e+06"} # expect: template-residue
            - {name: V5, value: "ledger..svc"} # expect: template-residue
            - {name: V6, value: "http://.example.com"} # expect: template-residue
