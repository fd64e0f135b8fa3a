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
            - {name: V0, value: "ledger:%!s(int=80)"} # expect: template-residue warning "Deployment shop/till holds a `printf` error, `%!…(`"
            - {name: V1, value: "<nil>"} # expect: template-residue warning "what Go prints for a missing value"
            - {name: V2, value: "a=<no value>"} # expect: template-residue warning "what Go prints for a missing value"
            - {name: V3, value: "map[key:value]"} # expect: template-residue warning "a mapping as Go prints it, `map[…]`"
            - {name: V4, value: "1.048576e+06"} # expect: template-residue warning "a whole number printed as a float"
            - {name: V5, value: "ledger..svc"} # expect: template-residue warning "a host name with an empty part"
            - {name: V6, value: "http://.example.com"} # expect: template-residue warning "a host name with an empty part"
