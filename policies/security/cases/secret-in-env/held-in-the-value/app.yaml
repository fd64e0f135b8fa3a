# The name says nothing, and the value holds a credential.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  containers:
    - name: main
      image: till:1
      env:
        - {name: DATABASE_URL, value: "postgres://till:hunter22@db:5432/till"} # expect: secret-in-env warning "has a password written out in `DATABASE_URL`"
        - {name: CACHE, value: "redis://:hunter23@cache"} # expect: secret-in-env warning "has a password written out in `CACHE`"
        - {name: DSN, value: "till:hunter24@tcp(db:3306)/till"} # expect: secret-in-env warning "has a password written out in `DSN`"
        - {name: JDBC, value: "jdbc:postgresql://db/till?user=till&password=hunter25"} # expect: secret-in-env warning "has a password written out in `JDBC`"
        - {name: ConnectionStrings__Till, value: "Server=db;User Id=till;Password=hunter26;"} # expect: secret-in-env warning "has a password written out in `ConnectionStrings__Till`"
        - {name: JAVA_OPTS, value: "-Xmx1g -Ddb.password=hunter27"} # expect: secret-in-env warning "has a password written out in `JAVA_OPTS`"
        - {name: GH, value: "ghp_madeUp0a1b2c3d4e5f6a7b8c"} # expect: secret-in-env warning "has a token written out in `GH`"
        - name: SIGNER
          value: | # expect: secret-in-env warning "a private key written out in `SIGNER`"
            -----BEGIN PRIVATE KEY-----
            bm90IGEga2V5LCBqdXN0IHRleHQgdGhhdCBpcyBhYm91dCBhcyBsb25nIGFzIG9uZQ==
            -----END PRIVATE KEY-----
