# The last word of the name decides, however the words are joined.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  containers:
    - name: main
      image: till:1
      env:
        - name: DB_PASSWORD
          value: correct-horse-9 # expect: secret-in-env warning "has a password written out in `DB_PASSWORD`"
        - {name: PGPASSWORD, value: postgres} # expect: secret-in-env warning "has a password written out in `PGPASSWORD`"
        - {name: SMTP_PASS, value: changeme} # expect: secret-in-env warning "has a password written out in `SMTP_PASS`"
        - {name: MYSQL_PWD, value: "$ecret!x"} # expect: secret-in-env warning "has a password written out in `MYSQL_PWD`"
        - {name: PIN_PASSWORD, value: 123456} # expect: secret-in-env warning "has a password written out in `PIN_PASSWORD`"
        - {name: spring.datasource.password, value: hunter22} # expect: secret-in-env warning "has a password written out in `spring.datasource.password`"
        - {name: adminPassword, value: hunter23} # expect: secret-in-env warning "has a password written out in `adminPassword`"
        - {name: DB_PASSWORD_2, value: hunter24} # expect: secret-in-env warning "has a password written out in `DB_PASSWORD_2`"
        - {name: DB_PASSWORD_PROD, value: hunter25} # expect: secret-in-env warning "has a password written out in `DB_PASSWORD_PROD`"
        - {name: GITHUB_TOKEN, value: made-up-0a1b2c3d} # expect: secret-in-env warning "has a token written out in `GITHUB_TOKEN`"
        - {name: API_KEY, value: 0a1b2c3d4e5f} # expect: secret-in-env warning "a secret key written out in `API_KEY`"
        - {name: MAPS_APIKEY, value: 1a2b3c4d5e6f} # expect: secret-in-env warning "a secret key written out in `MAPS_APIKEY`"
        - {name: AWS_SECRET_ACCESS_KEY, value: /MadeUpQx7PzR2/KvT9mWnB4yLcHd8JsFg3NaEu6} # expect: secret-in-env warning "a secret key written out in `AWS_SECRET_ACCESS_KEY`"
        - {name: SECRET_KEY_BASE, value: 2b3c4d5e6f7a} # expect: secret-in-env warning "a secret key written out in `SECRET_KEY_BASE`"
        - {name: JWT_SECRET, value: my-super-secret} # expect: secret-in-env warning "a secret key written out in `JWT_SECRET`"
        - {name: WEBHOOK_SECRET, value: Made-Up} # expect: secret-in-env warning "a secret key written out in `WEBHOOK_SECRET`"
        - {name: HOOK_SECRET, value: hunter26} # expect: secret-in-env warning "a secret key written out in `HOOK_SECRET`"
        - {name: RELAY_SECRET, value: 3c4d5e6f-7a8b-9c0d-1e2f-3a4b5c6d7e8f} # expect: secret-in-env warning "a secret key written out in `RELAY_SECRET`"
