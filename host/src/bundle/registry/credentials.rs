//! The login that Docker or Podman keeps for a repository, in a file or behind a credential helper.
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

pub fn find(registry: &str, repository: &str) -> Result<Option<Credentials>> {
    let found = files().find_map(|file| find_in(&file, registry, repository).transpose());
    found.transpose()
}

/// Docker's, and then Podman's.
fn files() -> impl Iterator<Item = PathBuf> {
    let variable = |name| std::env::var_os(name).filter(|it| !it.is_empty()).map(PathBuf::from);
    let folder = |name, in_home| variable(name).or_else(|| Some(dirs::home_dir()?.join(in_home)));
    let files = [
        folder("DOCKER_CONFIG", ".docker").map(|it| it.join("config.json")),
        variable("REGISTRY_AUTH_FILE"),
        variable("XDG_RUNTIME_DIR").map(|it| it.join("containers/auth.json")),
        folder("XDG_CONFIG_HOME", ".config").map(|it| it.join("containers/auth.json")),
    ];
    files.into_iter().flatten()
}

fn find_in(config_path: &Path, registry: &str, repository: &str) -> Result<Option<Credentials>> {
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
    let login = best_match(config.auths, registry, repository);
    let helper = best_match(config.cred_helpers, registry, repository).map(|(_, name)| name);
    // A helper knows only hosts, so a login for a part of the registry comes before it.
    if login.as_ref().is_none_or(|(fit, _)| !matches!(fit, Fit::Path { .. }))
        && let Some(helper) = helper.or(config.creds_store).filter(|name| !name.is_empty())
        && let Some(credentials) = ask_helper(&helper, registry)?
    {
        return Ok(Some(credentials));
    }
    (login.map_or(Ok(None), |(_, login)| login.credentials()))
        .with_context(|| format!("{}: the login for {registry}", config_path.display()))
}

/// How well a key names a repository. Later variants, and longer paths, fit better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// As in `https://index.docker.io/v1/`, where the path is that of the API.
    Url,
    Host,
    /// As in `registry.example.com/team-a`.
    Path {
        length: usize,
    },
}

fn best_match<T>(
    by_key: Option<BTreeMap<String, T>>,
    registry: &str,
    repository: &str,
) -> Option<(Fit, T)> {
    let fit = |key: &str| {
        let address = key.split_once("://").map_or(key, |(_, rest)| rest);
        let (host, path) = address.trim_end_matches('/').split_once('/').unwrap_or((address, ""));
        match path {
            _ if canonical_registry(host.trim_end_matches('/')) != registry => None,
            _ if key == registry => Some(Fit::Host),
            "" | "v1" | "v2" => Some(Fit::Url),
            _ if Path::new(repository).starts_with(path) => Some(Fit::Path { length: path.len() }),
            _ => (address != key).then_some(Fit::Url),
        }
    };
    let fitting = by_key?.into_iter().filter_map(|(key, value)| Some((fit(&key)?, value)));
    fitting.max_by_key(|(fit, _)| *fit)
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

    fn user(config: &str, name: &str) -> Result<Option<String>> {
        let (registry, repository) = name.split_once('/').unwrap_or((name, "house"));
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, config)?;
        Ok(match find_in(file.path(), registry, repository)? {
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
    fn the_longest_path_wins_and_no_team_gets_the_login_of_another() {
        let config = r#"{"auths": {"r/team-a": {"username": "a"}, "r/team-b": {"username": "b"},
                                   "r/team-b/secret": {"username": "inner"}}}"#;
        for (name, expected) in [
            ("r/team-b/house", Some("b")),
            ("r/team-b/secret", Some("inner")),
            ("r/team-a", Some("a")),
            ("r/team-ab/house", None),
        ] {
            assert_eq!(user(config, name).unwrap().as_deref(), expected, "{name}");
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
