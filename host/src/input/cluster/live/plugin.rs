//! A kubeconfig's `exec` credential plugin.
//!
//! kube can run one too, but runs it up to three times, and tells it that there is a terminal when
//! there is none. No message here quotes the plugin's output, which may be a credential.

use std::cell::RefCell;
use std::io::{self, IsTerminal};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};
use jiff::{SignedDuration, Timestamp};
use kube::config::{ExecConfig, ExecInteractiveMode};
use serde::Deserialize;
use serde_json::json;

/// A token is renewed this long before it expires, so that it does not expire on the way.
const MARGIN: SignedDuration = SignedDuration::from_secs(5);

pub struct Plugin {
    config: ExecConfig,
    credential: RefCell<Credential>,
}

#[derive(Deserialize)]
struct ExecCredential {
    status: Credential,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Credential {
    token: Option<String>,
    client_certificate_data: Option<String>,
    client_key_data: Option<String>,
    expiration_timestamp: Option<String>,
}

impl Plugin {
    pub fn run(config: ExecConfig) -> Result<Self> {
        Ok(Self { credential: ask(&config)?.into(), config })
    }

    /// A client certificate and its key, as PEM.
    pub fn identity(&self) -> Option<Vec<u8>> {
        let credential = self.credential.borrow();
        let certificate = filled(&credential.client_certificate_data)?;
        Some(format!("{certificate}\n{}", filled(&credential.client_key_data)?).into())
    }

    /// Runs the plugin again if the token has expired.
    pub fn token(&self) -> Result<Option<String>> {
        let mut credential = self.credential.borrow_mut();
        let expiry = filled(&credential.expiration_timestamp).and_then(|it| it.parse().ok());
        if filled(&credential.token).is_some()
            && expiry.is_some_and(|expiry: Timestamp| expiry < Timestamp::now() + MARGIN)
        {
            *credential = ask(&self.config)?;
        }
        Ok(filled(&credential.token).map(String::from))
    }
}

fn filled(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

fn ask(config: &ExecConfig) -> Result<Credential> {
    let program = config.command.as_deref().context("the credential plugin has no `command`")?;
    let never_asks = config.interactive_mode == Some(ExecInteractiveMode::Never);
    let interactive = !never_asks && io::stdin().is_terminal();
    ensure!(
        interactive || config.interactive_mode != Some(ExecInteractiveMode::Always),
        "the credential plugin `{program}` needs a terminal (`interactiveMode: Always`), and \
         standard input is not one"
    );
    let mut request = json!({
        "apiVersion": config.api_version,
        "kind": "ExecCredential",
        "spec": {"interactive": interactive},
    });
    if let Some(cluster) = &config.cluster {
        request["spec"]["cluster"] = json!(cluster);
    }
    let variables = config.env.iter().flatten();
    let output = Command::new(program)
        .args(config.args.iter().flatten())
        .envs(variables.filter_map(|it| it.get("name").zip(it.get("value"))))
        .env("KUBERNETES_EXEC_INFO", request.to_string())
        .stdin(if interactive { Stdio::inherit() } else { Stdio::null() })
        // Even without a terminal, a plugin may print an address at which to log in.
        .stderr(if never_asks { Stdio::piped() } else { Stdio::inherit() })
        .output()
        .map_err(|cause| {
            let hint = filled(&config.install_hint).map(|hint| format!("\n{hint}"));
            let hint = hint.unwrap_or_default();
            anyhow!("cannot run the kubeconfig's credential plugin `{program}`: {cause}{hint}")
        })?;
    let said = format!(": {}", String::from_utf8_lossy(&output.stderr));
    ensure!(
        output.status.success(),
        "the credential plugin `{program}` failed ({}){}",
        output.status,
        said.trim_end().trim_end_matches(':')
    );
    let answer = serde_saphyr::from_slice::<ExecCredential>(&output.stdout).ok();
    let credential = answer.context("the credential plugin printed no ExecCredential")?.status;
    ensure!(
        filled(&credential.token).or(filled(&credential.client_certificate_data)).is_some(),
        "the credential plugin `{program}` gave neither a token nor a certificate"
    );
    Ok(credential)
}
