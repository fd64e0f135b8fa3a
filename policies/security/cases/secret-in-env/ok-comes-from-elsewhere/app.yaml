# Each value is a reference or a stand-in.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  containers:
    - name: main
      image: till:1
      env:
        - name: DB_PASSWORD
          valueFrom:
            secretKeyRef: {name: till-db, key: password}
        - {name: PGPASSWORD, value: "$(DB_PASSWORD)"}
        - {name: A_PASSWORD, value: "${PASSWORD}"}
        - {name: B_PASSWORD, value: "$PASSWORD"}
        - {name: C_PASSWORD, value: "{{ password }}"}
        - {name: D_PASSWORD, value: "<your password>"}
        - {name: E_PASSWORD, value: REPLACE_ME}
        - {name: F_PASSWORD, value: xxxxxxxx}
        - {name: G_PASSWORD, value: "vault:secret/data/till#password"}
        - {name: H_PASSWORD, value: "op://shop/till/password"}
        - {name: I_PASSWORD, value: "arn:aws:secretsmanager:eu-west-1:000000000000:secret:till"}
        - {name: J_PASSWORD, value: till-db@azurekeyvault}
        - {name: K_PASSWORD, value: "ENC[AES256_GCM,data:bWFkZSB1cA==,type:str]"}
        - {name: DATABASE_URL, value: "postgres://till:$(DB_PASSWORD)@db/till"}
        - {name: OTHER_URL, value: "postgres://till:${PASSWORD:-fallback}@db/till"}
        - {name: PLAIN_URL, value: "https://db:8443/users/till@example.com"}
        - {name: REPOSITORY, value: "ssh://git@git.example.com:2222/shop"}
        - {name: IMAGE, value: "docker://till:1.4.2@sha256:0a1b2c3d"}
