//! Turns a kubeconfig's cluster and user into what a client needs, as kubectl would.

use std::path::MAIN_SEPARATOR;

use anyhow::{Context as _, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use kube::Config;
use kube::config::{AuthInfo, Cluster, ExecConfig};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use serde::Serialize;
use serde_json::{Map, Value};
use url::Url;

use crate::network::proxy;

const PATH_FIELDS: [&str; 4] =
    ["certificate-authority", "client-certificate", "client-key", "tokenFile"];

pub struct Context {
    pub config: Config,
    pub server: Url,
    pub proxy: Option<Url>,
    /// A client certificate and its key, as PEM.
    pub identity: Option<Vec<u8>>,
    pub plugin: Option<ExecConfig>,
}

impl Context {
    pub fn of_this_pod() -> Result<Self> {
        let config = Config::incluster()?;
        let server = config.cluster_url.to_string().parse()?;
        Ok(Self { config, server, proxy: None, identity: None, plugin: None })
    }

    pub fn new(cluster: &Cluster, user: &AuthInfo) -> Result<Self> {
        let (mut cluster_fields, mut user) = (filled_fields(cluster), filled_fields(user));
        let cluster: Cluster = serde_json::from_value(cluster_fields.clone().into())?;
        let authority = take_pem(&mut cluster_fields, "certificate-authority")?;
        let identity = match (
            take_pem(&mut user, "client-certificate")?,
            take_pem(&mut user, "client-key")?,
        ) {
            (Some(certificate), Some(key)) => Some([certificate, key].join(&b'\n')),
            (Some(_), None) => bail!("it has a client certificate, but no client key"),
            (None, _) => None,
        };
        let is_insecure = cluster.insecure_skip_tls_verify == Some(true);

        let mut address = cluster.server.clone().context("its cluster has no `server`")?;
        if !address.contains("://") {
            let uses_tls = authority.is_some() || identity.is_some() || is_insecure;
            address.insert_str(0, if uses_tls { "https://" } else { "http://" });
            // Nobody asked for plain HTTP here, so no credentials are sent over it.
            user.retain(|_, _| uses_tls);
        }
        let server = Url::parse(&address).ok().filter(|it| matches!(it.scheme(), "http" | "https"));
        let server = server.context("its `server` is not an HTTP or HTTPS address")?;
        let proxy = match &cluster.proxy_url {
            Some(named) => Some(proxy::parse(named, "`proxy-url`")?),
            None => proxy::from_environment(&server)?,
        };

        read_token_file(&mut user)?;
        let has_own_login = user.contains_key("token") || user.contains_key("username");
        let mut config = Config::new(server.as_str().parse()?);
        config.auth_info = serde_json::from_value(user.into())?;
        let mut plugin = config.auth_info.exec.take().filter(|_| !has_own_login);
        if let Some(plugin) = plugin.as_mut().filter(|plugin| plugin.provide_cluster_info) {
            plugin.cluster = Some((&cluster).try_into()?);
        }
        config.root_cert = authority.as_deref().map(certificates).transpose()?;
        config.accept_invalid_certs = is_insecure;
        config.tls_server_name = cluster.tls_server_name;
        Ok(Self { config, server, proxy, identity, plugin })
    }
}

/// To kubectl, an empty string is a field that is not set.
fn filled_fields(section: &impl Serialize) -> Map<String, Value> {
    let Ok(Value::Object(mut fields)) = serde_json::to_value(section) else { return Map::new() };
    fields.retain(|name, value| match value.as_str() {
        // kube has put the kubeconfig's folder before each path, also before an empty one.
        Some(path) if PATH_FIELDS.contains(&name.as_str()) && path.ends_with(MAIN_SEPARATOR) => {
            false
        }
        Some(text) => !text.is_empty(),
        None => !value.is_null(),
    });
    fields
}

/// The content of `NAME-data`, or else of the file that `NAME` names.
fn take_pem(fields: &mut Map<String, Value>, name: &str) -> Result<Option<Vec<u8>>> {
    match (fields.remove(&format!("{name}-data")), fields.remove(name)) {
        (Some(Value::String(data)), _) => {
            let pem = BASE64_STANDARD.decode(data.replace(['\r', '\n'], "")).ok();
            pem.map(Some).with_context(|| format!("`{name}-data` is not base64"))
        }
        (_, Some(Value::String(path))) => {
            crate::files_read::note(&path);
            std::fs::read(&path).map(Some).with_context(|| format!("cannot read `{name}` {path}"))
        }
        _ => Ok(None),
    }
}

fn certificates(pem: &[u8]) -> Result<Vec<Vec<u8>>> {
    let all: Vec<_> = CertificateDer::pem_slice_iter(pem).map_while(Result::ok).collect();
    anyhow::ensure!(!all.is_empty(), "its certificate authority is not in PEM form");
    Ok(all.iter().map(|certificate| certificate.to_vec()).collect())
}

/// A file that can be read wins over `token`. The newline that ends it is no part of the token.
fn read_token_file(user: &mut Map<String, Value>) -> Result<()> {
    let Some(Value::String(path)) = user.remove("tokenFile") else { return Ok(()) };
    crate::files_read::note(&path);
    match std::fs::read_to_string(&path) {
        Ok(token) if !token.trim().is_empty() => {
            _ = user.insert("token".into(), token.trim().into())
        }
        _ if user.contains_key("token") => {}
        Ok(_) => bail!("`tokenFile` {path} is empty"),
        Err(cause) => bail!("cannot read `tokenFile` {path}: {cause}"),
    }
    Ok(())
}
