//! Finds a server and credentials where kubectl finds them.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use kube::client::{AuthError, ClientBuilder, ConfigExt};
use kube::config::{Kubeconfig, KubeconfigError};
use kube::{Client, Config};
use tower::buffer::BufferLayer;

use super::LISTS_AT_ONCE;

/// Which cluster to read.
pub struct Connection {
    pub context: Option<String>,
    pub kubeconfig: Option<PathBuf>,
}

impl Connection {
    pub(super) fn config(&self) -> Result<Config> {
        let mut kubeconfig = match &self.kubeconfig {
            Some(path) => read(path)?,
            None => (default_paths().iter().filter(|path| path.exists()))
                .try_fold(Kubeconfig::default(), |all, path| anyhow::Ok(all.merge(read(path)?)?))?,
        };
        let Some(name) = self.context.clone().or(kubeconfig.current_context.take()) else {
            if !kubeconfig.contexts.is_empty() {
                bail!("the kubeconfig has no current context; name one with --context");
            }
            if self.kubeconfig.is_some() || std::env::var_os("KUBERNETES_SERVICE_HOST").is_none() {
                bail!(
                    "no cluster is configured; name a kubeconfig with --kubeconfig or KUBECONFIG"
                );
            }
            return Config::incluster()
                .map_err(|error| anyhow!("cannot use this pod's service account: {error}"));
        };
        let context = (kubeconfig.contexts.iter().find(|named| named.name == name))
            .and_then(|named| named.context.as_ref())
            .with_context(|| format!("the kubeconfig has no context `{name}`"))?;
        let names_proxy = (kubeconfig.clusters.iter().find(|named| named.name == context.cluster))
            .is_some_and(|named| named.cluster.as_ref().is_some_and(|it| it.proxy_url.is_some()));

        kubeconfig.current_context = Some(name.clone());
        let mut config = Config::try_from(kubeconfig)
            .map_err(|error| anyhow!("cannot use the context `{name}`: {error}"))?;
        // kubectl does not take HTTPS_PROXY to a cluster on this machine.
        if !names_proxy && config.cluster_url.host().is_some_and(is_loopback) {
            config.proxy_url = None;
        }
        if config.default_namespace.is_empty() {
            config.default_namespace = "default".into();
        }
        Ok(config)
    }
}

/// Must be called on a runtime.
pub(super) fn client(mut config: Config) -> Result<Client> {
    config.default_retry = false;
    let agent = concat!("plimsoll/", env!("CARGO_PKG_VERSION"));
    config.headers.push((http::header::USER_AGENT, http::HeaderValue::from_static(agent)));

    // Left to itself, kube runs a credential plugin three times, and each may take a second.
    let has_plugin = config.auth_info.exec.is_some();
    let client = match has_plugin.then(|| config.auth_layer()).transpose().map_err(explain)? {
        Some(Some(token_layer)) => {
            config.auth_info.exec = None;
            let builder = ClientBuilder::try_from(config).map_err(explain)?;
            builder.with_layer(&BufferLayer::new(LISTS_AT_ONCE)).with_layer(&token_layer).build()
        }
        _ => Client::try_from(config).map_err(explain)?,
    };
    Ok(client)
}

/// kube's own messages quote what a plugin printed, which may be a credential.
pub(super) fn explain_auth(error: &AuthError) -> String {
    match error {
        AuthError::AuthExecRun { cmd, out } => {
            let said = String::from_utf8_lossy(&out.stderr);
            let message = format!("the credential plugin `{cmd}` failed ({}): {said}", out.status);
            message.trim_end().trim_end_matches(':').into()
        }
        AuthError::AuthExecStart(cause) => {
            format!("cannot run the kubeconfig's credential plugin: {cause}")
        }
        AuthError::AuthExecParse(_) => "the credential plugin printed no ExecCredential".into(),
        other => format!("cannot get credentials: {other}"),
    }
}

fn explain(error: kube::Error) -> anyhow::Error {
    match error {
        kube::Error::Auth(error) => anyhow!(explain_auth(&error)),
        other => anyhow!("cannot set up the connection to the cluster: {other}"),
    }
}

fn default_paths() -> Vec<PathBuf> {
    match std::env::var_os("KUBECONFIG").filter(|paths| !paths.is_empty()) {
        Some(paths) => std::env::split_paths(&paths).collect(),
        None => {
            dirs::home_dir().map(|home| home.join(".kube").join("config")).into_iter().collect()
        }
    }
}

fn read(path: &Path) -> Result<Kubeconfig> {
    let mut kubeconfig = Kubeconfig::read_from(path).map_err(|error| match error {
        KubeconfigError::ReadConfig(cause, _) => {
            anyhow!("cannot read the kubeconfig {}: {cause}", path.display())
        }
        // The parser's own message quotes the lines around the fault, tokens and all.
        KubeconfigError::Parse(cause) => {
            let line = cause.location().map(|at| format!(":{}", at.line())).unwrap_or_default();
            anyhow!("{}{line}: this is not a valid kubeconfig", path.display())
        }
        other => anyhow!("{}: {other}", path.display()),
    })?;
    kubeconfig.current_context.take_if(|name| name.is_empty());
    Ok(kubeconfig)
}

fn is_loopback(host: &str) -> bool {
    host == "localhost"
        || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
}
