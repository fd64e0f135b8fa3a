//! The HTTP client for a cluster. kube's own refuses certificates that kubectl takes.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use http::{HeaderValue, Uri, header};
use hyper_rustls::{FixedServerNameResolver, HttpsConnectorBuilder};
use hyper_util::client::legacy::connect::proxy::{SocksV5, Tunnel};
use hyper_util::client::legacy::connect::{Connect, HttpConnector};
use hyper_util::rt::TokioExecutor;
use kube::client::{Body, ConfigExt};
use kube::{Client, Config};
use percent_encoding::percent_decode_str;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{ClientConfig, InconsistentKeys};
use tower::{BoxError, ServiceBuilder};
use url::Url;

use crate::network::host_of;
use crate::network::trust::{SUPPORTED_KEYS, Verifier};

pub const USE_KUBECTL_PROXY: &str = "run `kubectl proxy`, and give plimsoll a kubeconfig whose \
    `server` is the address that it prints";

/// `identity` is a client certificate and its key, as PEM. Must be called on a runtime.
pub fn build(mut config: Config, identity: Option<&[u8]>, proxy: Option<&Url>) -> Result<Client> {
    let agent = concat!("plimsoll/", env!("CARGO_PKG_VERSION"));
    config.headers.push((header::USER_AGENT, HeaderValue::from_static(agent)));

    let tls = tls_config(&config, identity)?;
    let mut https = HttpsConnectorBuilder::new().with_tls_config(tls.clone()).https_or_http();
    if let Some(name) = &config.tls_server_name {
        let name = ServerName::try_from(name.clone()).context("`tls-server-name` is no name")?;
        https = https.with_server_name_resolver(FixedServerNameResolver::new(name));
    }
    let https = https.enable_http1();
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    let Some(proxy) = proxy else { return finish(&config, https.wrap_connector(tcp)) };

    let address: Uri = format!("{}://{}", proxy.scheme(), host_of(proxy)).parse()?;
    let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let login = (!proxy.username().is_empty())
        .then(|| (decode(proxy.username()), decode(proxy.password().unwrap_or_default())));
    if proxy.scheme() == "socks5h" {
        let mut socks = SocksV5::new(address, tcp);
        if let Some((user, password)) = login {
            socks = socks.with_auth(user, password);
        }
        return finish(&config, https.wrap_connector(socks));
    }
    let to_proxy = HttpsConnectorBuilder::new().with_tls_config(tls).https_or_http();
    let mut tunnel = Tunnel::new(address, to_proxy.enable_http1().wrap_connector(tcp));
    if let Some((user, password)) = login {
        let encoded = BASE64_STANDARD.encode(format!("{user}:{password}"));
        tunnel = tunnel.with_auth(format!("Basic {encoded}").parse()?);
    }
    finish(&config, https.wrap_connector(tunnel))
}

fn finish(
    config: &Config,
    connector: impl Connect + Clone + Send + Sync + 'static,
) -> Result<Client> {
    let http = hyper_util::client::legacy::Client::builder(TokioExecutor::new());
    let service = ServiceBuilder::new()
        .layer(config.base_uri_layer())
        .option_layer(config.auth_layer().map_err(explain)?)
        .layer(config.extra_headers_layer().map_err(explain)?)
        .map_err(BoxError::from)
        .service(http.build::<_, Body>(connector));
    Ok(Client::new(service, &config.default_namespace))
}

fn tls_config(config: &Config, identity: Option<&[u8]>) -> Result<ClientConfig> {
    let mut without_user = config.clone();
    without_user.auth_info = Default::default();
    let mut tls = without_user.rustls_client_config().map_err(explain)?;
    if !config.accept_invalid_certs {
        let verifier = match &config.root_cert {
            Some(roots) => Verifier::with_roots(roots.iter().cloned().map(Into::into).collect())?,
            None => Verifier::with_system_roots()?,
        };
        tls.dangerous().set_certificate_verifier(Arc::new(verifier));
    }
    if let Some(pem) = identity {
        let key = certified_key(pem, &tls)?;
        tls.client_auth_cert_resolver = Arc::new(SingleCertAndKey::from(key));
    }
    Ok(tls)
}

/// rustls cannot parse an X.509 v1 certificate, but a client only has to send its own.
fn certified_key(pem: &[u8], tls: &ClientConfig) -> Result<CertifiedKey> {
    let chain: Vec<_> = CertificateDer::pem_slice_iter(pem).map_while(Result::ok).collect();
    ensure!(!chain.is_empty(), "the client certificate is not in PEM form");
    let key = PrivateKeyDer::from_pem_slice(pem).ok();
    let key = key.context("the client key is not an unencrypted private key in PEM form")?;
    let key = tls.crypto_provider().key_provider.load_private_key(key).map_err(|_| {
        anyhow!(
            "cannot use the client key: {SUPPORTED_KEYS}. Get a certificate for another key, use a \
             token, or {USE_KUBECTL_PROXY}"
        )
    })?;
    let certified = CertifiedKey::new(chain, key);
    ensure!(
        certified.keys_match() != Err(InconsistentKeys::KeyMismatch.into()),
        "the client key does not belong to the client certificate"
    );
    Ok(certified)
}

fn explain(error: kube::Error) -> anyhow::Error {
    match error {
        // The message of an old `auth-provider` may quote a token.
        kube::Error::Auth(kube::client::AuthError::AuthExecRun { cmd, out }) => {
            anyhow!("the credential command `{cmd}` failed ({})", out.status)
        }
        kube::Error::Auth(error) => anyhow!("cannot get credentials: {error}"),
        other => anyhow!("cannot set up the connection to the cluster: {other}"),
    }
}
