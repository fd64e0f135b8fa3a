//! The annotations of well-known tools. A key that is missing here matters only if it is one slip
//! from a key that is here.

/// A prefix, and the names under it.
#[rustfmt::skip]
pub const KEYS: &[(&str, &str)] = &[
    ("argocd.argoproj.io", "compare-options hook hook-delete-policy
        manifest-generate-paths refresh sync-options sync-wave
        tracking-id"),
    ("azure.workload.identity", "client-id tenant-id"),
    ("cert-manager.io", "alt-names cluster-issuer common-name duration inject-apiserver-ca inject-ca-from
        inject-ca-from-secret ip-sans issue-temporary-certificate issuer issuer-group
        issuer-kind issuer-name private-key-algorithm private-key-encoding
        private-key-rotation-policy private-key-size renew-before revision-history-limit
        uri-sans usages"),
    ("cluster-autoscaler.kubernetes.io", "safe-to-evict safe-to-evict-local-volumes"),
    ("eks.amazonaws.com", "audience role-arn sts-regional-endpoints token-expiration"),
    ("external-dns.alpha.kubernetes.io", "cloudflare-proxied hostname internal-hostname target ttl"),
    ("helm.sh", "hook hook-delete-policy hook-output-log-policy hook-weight
        resource-policy"),
    ("iam.gke.io", "gcp-service-account"),
    ("ingressclass.kubernetes.io", "is-default-class"),
    ("kubernetes.io", "ingress.class ingress.allow-http
        ingress.global-static-ip-name service-account.name tls-acme"),
    ("linkerd.io", "inject"),
    ("nginx.ingress.kubernetes.io", "affinity affinity-canary-behavior affinity-mode allowlist-source-range app-root
        auth-always-set-cookie auth-cache-duration auth-cache-key auth-keepalive
        auth-keepalive-requests auth-keepalive-share-vars auth-keepalive-timeout auth-method
        auth-proxy-set-headers auth-realm auth-request-redirect auth-response-headers
        auth-secret auth-secret-type auth-signin auth-signin-redirect-param auth-snippet
        auth-tls-error-page auth-tls-match-cn auth-tls-pass-certificate-to-upstream
        auth-tls-secret auth-tls-verify-client auth-tls-verify-depth auth-type auth-url
        backend-protocol canary canary-by-cookie canary-by-header canary-by-header-pattern
        canary-by-header-value canary-weight canary-weight-total client-body-buffer-size
        configuration-snippet connection-proxy-header cors-allow-credentials cors-allow-headers
        cors-allow-methods cors-allow-origin cors-expose-headers cors-max-age custom-headers
        custom-http-errors default-backend denylist-source-range enable-access-log enable-cors
        enable-global-auth enable-modsecurity enable-opentelemetry enable-owasp-core-rules
        enable-rewrite-log force-ssl-redirect from-to-www-redirect http2-push-preload
        limit-allowlist limit-burst-multiplier limit-connections limit-rate limit-rate-after
        limit-rpm limit-rps limit-whitelist load-balance mirror-host mirror-request-body
        mirror-target modsecurity-snippet modsecurity-transaction-id
        opentelemetry-trust-incoming-span permanent-redirect permanent-redirect-code
        preserve-trailing-slash proxy-body-size proxy-buffer-size proxy-buffering
        proxy-buffers-number proxy-busy-buffers-size proxy-connect-timeout proxy-cookie-domain
        proxy-cookie-path proxy-http-version proxy-max-temp-file-size proxy-next-upstream
        proxy-next-upstream-timeout proxy-next-upstream-tries proxy-read-timeout
        proxy-redirect-from proxy-redirect-to proxy-request-buffering proxy-send-timeout
        proxy-ssl-ciphers proxy-ssl-name proxy-ssl-protocols proxy-ssl-secret
        proxy-ssl-server-name proxy-ssl-verify proxy-ssl-verify-depth rewrite-target satisfy
        server-alias server-snippet service-upstream session-cookie-change-on-failure
        session-cookie-conditional-samesite-none session-cookie-domain session-cookie-expires
        session-cookie-hash session-cookie-max-age session-cookie-name session-cookie-path
        session-cookie-samesite session-cookie-secure ssl-ciphers ssl-passthrough
        ssl-prefer-server-ciphers ssl-redirect stream-snippet temporal-redirect
        temporal-redirect-code upstream-hash-by upstream-hash-by-subset
        upstream-hash-by-subset-size upstream-vhost use-regex whitelist-source-range
        x-forwarded-prefix"),
    ("prometheus.io", "path port probe scheme scrape"),
    ("reloader.stakater.com", "auto match search"),
    ("sidecar.istio.io", "inject"),
    ("storageclass.kubernetes.io", "is-default-class"),
    ("traefik.ingress.kubernetes.io", "router.entrypoints router.middlewares router.priority
        router.tls router.tls.certresolver router.tls.options"),
    ("vault.hashicorp.com", "agent-inject role"),
];

/// The start of a key that its tool no longer reads, and what replaces it.
pub const RETIRED: [(&str, &str); 2] = [
    ("certmanager.k8s.io/", "cert-manager.io/"),
    ("nginx.ingress.kubernetes.io/secure-backends", "nginx.ingress.kubernetes.io/backend-protocol"),
];

/// A key that takes a list of words, and those words.
#[rustfmt::skip]
pub const VALUES: [(&str, &str); 5] = [
    ("argocd.argoproj.io/hook", "PreSync Sync PostSync SyncFail Skip PreDelete PostDelete"),
    ("argocd.argoproj.io/hook-delete-policy", "BeforeHookCreation HookSucceeded HookFailed"),
    ("helm.sh/hook", "pre-install post-install pre-upgrade post-upgrade pre-rollback post-rollback pre-delete post-delete test"),
    ("helm.sh/hook-delete-policy", "before-hook-creation hook-succeeded hook-failed"),
    ("nginx.ingress.kubernetes.io/backend-protocol", "HTTP HTTPS AUTO_HTTP GRPC GRPCS FCGI"),
];
