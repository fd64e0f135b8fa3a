# A path is no secret, whatever its variable is called.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  containers:
    - name: main
      image: till:1
      env:
        - {name: SECRET_DIR, value: /etc/secrets}
        - {name: TLS_SECRET, value: /etc/till/tls/}
        - {name: DB_PASSWORD, value: /run/secrets/db_password}
        - {name: API_TOKEN, value: ./token}
        - {name: GOOGLE_APPLICATION_CREDENTIALS, value: /var/Secrets/ServiceAccountKey.json}
        - {name: SSH_PRIVATE_KEY, value: ~/.ssh/id_ed25519}
        - {name: TLS_PRIVATE_KEY, value: tls.key}
        - {name: CLIENT_SECRET, value: projects/shop/secrets/client/versions/3}
        - {name: ADMIN_PASSWORD, value: 'C:\Secrets\admin'}
        - {name: PWD, value: /srv}
