# These are about credentials, or only sound like them.
apiVersion: v1
kind: Pod
metadata: {name: till, namespace: shop}
spec:
  containers:
    - name: main
      image: till:1
      env:
        - {name: DB_PASSWORD_FILE, value: db-password}
        - {name: SECRET_NAME, value: till-db}
        - {name: SECRET_KEY, value: password}
        - {name: PASSWORD_MIN_LENGTH, value: "1200"}
        - {name: TOKEN_TTL, value: 3600s}
        - {name: REFRESH_TOKEN, value: 3600s}
        - {name: TOKEN_URL, value: "https://login.example.com/token"}
        - {name: API_KEY_HEADER, value: X-Api-Key}
        - {name: AWS_ACCESS_KEY_ID, value: MADEUPKEYID0123}
        - {name: MYSQL_RANDOM_ROOT_PASSWORD, value: "true"}
        - {name: ALLOW_EMPTY_PASSWORD, value: "anything"}
        - {name: REDIS_PASSWORD, value: ""}
        - {name: NEXT_PUBLIC_MAPS_API_KEY, value: 0a1b2c3d4e5f}
        - {name: SORT_KEY, value: created-at}
        - {name: MONKEY, value: capuchin}
        - {name: BYPASS, value: internal}
        - {name: PROXY_PASS, value: "till:8080"}
        - {name: MAX_TOKEN, value: "4096"}
        - {name: ETCD_INITIAL_CLUSTER_TOKEN, value: etcd-cluster-1}
        - {name: IMAGE_PULL_SECRET, value: regcred}
        - {name: WEBHOOK_SECRET, value: oauth2-proxy-tls}
        - {name: ETCD_CLIENT_SECRET, value: etcd-client-tls}
        - {name: PASSWORD_SECRET, value: till-db-7h2k9m4c5t}
        - {name: JAVA_OPTS, value: "-Djavax.net.ssl.trustStorePassword=changeit --ask-password=false"}
