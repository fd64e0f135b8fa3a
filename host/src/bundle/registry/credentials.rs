//! The login that Docker keeps for a registry, in its configuration or behind a credential helper.
//!
//! No message here quotes the configuration or a helper's output, and `Credentials` is not `Debug`.

use std::collections::BTreeMap;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use crate::bundle::reference::{DOCKER_HUB, canonical_registry};

pub enum Credentials {
    Password {
        user: String,
        password: String,
    },
    /// Exchanged for a bearer token.
    IdentityToken(String),
    /// A bearer token itself.
    RegistryToken(String),
}

impl Credentials {
    pub fn secret(&self) -> &str {
        match self {
            Self::Password { password: secret, .. }
            | Self::IdentityToken(secret)
            | Self::RegistryToken(secret) => secret,
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct DockerConfig {
    auths: Option<BTreeMap<String, Login>>,
    cred_helpers: Option<BTreeMap<String, String>>,
    creds_store: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Login {
    auth: String,
    username: String,
    password: String,
    identitytoken: String,
    registrytoken: String,
}

pub fn docker_config_path() -> Option<PathBuf> {
    let chosen =
        std::env::var_os("DOCKER_CONFIG").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    Some(chosen.or_else(|| Some(dirs::home_dir()?.join(".docker")))?.join("config.json"))
}

pub fn find(config_path: &Path, registry: &str) -> Result<Option<Credentials>> {
    if !config_path.exists() {
        return Ok(None);
    }
    let text = crate::bundle::read_text(config_path)?;
    if text.trim().is_empty() {
        return Ok(None);
    }
    let config: DockerConfig = serde_json::from_str(&text).map_err(|error| {
        anyhow!("{}:{}: malformed Docker configuration", config_path.display(), error.line())
    })?;
    let helper = entry_for(config.cred_helpers, registry)
        .or(config.creds_store)
        .filter(|name| !name.is_empty());
    if let Some(helper) = helper
        && let Some(credentials) = ask_helper(&helper, registry)?
    {
        return Ok(Some(credentials));
    }
    let login = entry_for(config.auths, registry).unwrap_or_default();
    login
        .credentials()
        .with_context(|| format!("{}: the login for {registry}", config_path.display()))
}

/// Keys may be URLs, as in `https://index.docker.io/v1/`. One that is the bare host wins.
fn entry_for<T>(entries: Option<BTreeMap<String, T>>, registry: &str) -> Option<T> {
    let names_registry = |key: &str| {
        let address = key.split_once("://").map_or(key, |(_, rest)| rest);
        canonical_registry(address.split_once('/').map_or(address, |(host, _)| host)) == registry
    };
    let mut entries = entries?;
    entries.remove(registry).or_else(|| {
        entries.into_iter().find(|(key, _)| names_registry(key)).map(|(_, entry)| entry)
    })
}

impl Login {
    fn credentials(self) -> Result<Option<Credentials>> {
        Ok(if !self.registrytoken.is_empty() {
            Some(Credentials::RegistryToken(self.registrytoken))
        } else if !self.identitytoken.is_empty() {
            Some(Credentials::IdentityToken(self.identitytoken))
        } else if !self.auth.is_empty() {
            let pair = BASE64_STANDARD
                .decode(self.auth.trim())
                .ok()
                .and_then(|bytes| String::from_utf8(bytes).ok());
            let pair = pair.as_deref().and_then(|pair| pair.split_once(':'));
            let (user, password) = pair.context("`auth` is not `user:password` in base64")?;
            Some(Credentials::Password { user: user.to_owned(), password: password.to_owned() })
        } else if !self.username.is_empty() {
            Some(Credentials::Password { user: self.username, password: self.password })
        } else {
            None
        })
    }
}

fn ask_helper(name: &str, registry: &str) -> Result<Option<Credentials>> {
    #[derive(Deserialize)]
    #[serde(rename_all = "PascalCase")]
    struct Answer {
        username: String,
        secret: String,
    }
    let program = format!("docker-credential-{name}");
    let mut helper = Command::new(&program)
        .arg("get")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .with_context(|| format!("cannot run {program}"))?;
    let server = if registry == DOCKER_HUB { "https://index.docker.io/v1/" } else { registry };
    let asked = helper.stdin.take().expect("it was piped").write_all(server.as_bytes());
    let output = helper.wait_with_output()?;
    // A helper with one fixed answer need not read the question.
    asked
        .or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })?;
    if !output.status.success()
        && String::from_utf8_lossy(&output.stdout).contains("credentials not found")
    {
        return Ok(None);
    }
    ensure!(
        output.status.success(),
        "{program} failed ({}); to see why, run `echo {server} | {program} get`",
        output.status
    );
    let answer: Answer = serde_json::from_slice(&output.stdout)
        .map_err(|_| anyhow!("{program} gave a malformed answer"))?;
    Ok(match answer.username.as_str() {
        _ if answer.secret.is_empty() => None,
        "<token>" => Some(Credentials::IdentityToken(answer.secret)),
        _ => Some(Credentials::Password { user: answer.username, password: answer.secret }),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn user(config: &str, registry: &str) -> Result<Option<String>> {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, config)?;
        Ok(match find(file.path(), registry)? {
            Some(Credentials::Password { user, .. }) => Some(user),
            _ => None,
        })
    }

    #[test]
    fn a_login_belongs_to_one_host_and_port() {
        let config = r#"{"auths": {"https://index.docker.io/v1/": {"auth": "aHViOnA6dw=="},
                                   "example.com:5000": {"username": "port", "password": "x"}, "empty.example": {}}}"#;
        assert_eq!(user(config, "docker.io").unwrap().as_deref(), Some("hub"));
        assert_eq!(user(config, "example.com:5000").unwrap().as_deref(), Some("port"));
        for other in ["example.com", "example.com:5001", "a.example.com:5000", "empty.example"] {
            assert_eq!(user(config, other).unwrap(), None, "{other}");
        }
    }

    #[test]
    fn a_malformed_configuration_is_never_quoted() {
        for config in [r#"{"auths": {"a": "hunter2"}}"#, r#"{"auths": {"a": {"auth": "hunter2"}}}"#]
        {
            let message = format!("{:#}", user(config, "a").unwrap_err());
            assert!(!message.contains("hunter2"), "{message}");
        }
    }
}
