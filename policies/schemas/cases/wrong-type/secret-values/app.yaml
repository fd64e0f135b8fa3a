apiVersion: v1
kind: Secret
metadata: {name: database}
stringData:
  port: 5432 # expect: wrong-type error "database is not read as a string"
