//! Finds a kubeconfig and its context where kubectl finds them.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, bail};
use kube::config::{Kubeconfig, KubeconfigError};

use super::context::Context;

/// Which cluster to read.
pub struct Connection {
    pub context: Option<String>,
    pub kubeconfig: Option<PathBuf>,
}

impl Connection {
    pub(super) fn find(&self) -> Result<Context> {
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
            return Context::of_this_pod()
                .map_err(|error| anyhow!("cannot use this pod's service account: {error}"));
        };
        let context = (kubeconfig.contexts.iter().find(|named| named.name == name))
            .and_then(|named| named.context.as_ref())
            .with_context(|| format!("the kubeconfig has no context `{name}`"))?;
        let cluster = (kubeconfig.clusters.iter().find(|named| named.name == context.cluster))
            .and_then(|named| named.cluster.as_ref())
            .with_context(|| format!("the kubeconfig has no cluster `{}`", context.cluster))?;
        let user = (kubeconfig.auth_infos.iter())
            .find(|named| Some(&named.name) == context.user.as_ref())
            .and_then(|named| named.auth_info.clone());

        let mut found = Context::new(cluster, &user.unwrap_or_default())
            .with_context(|| format!("cannot use the context `{name}`"))?;
        if let Some(namespace) = context.namespace.clone().filter(|name| !name.is_empty()) {
            found.config.default_namespace = namespace;
        }
        Ok(found)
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
    crate::files_read::note(path);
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
    // kube refuses to merge files in which these differ, as when one is empty.
    (kubeconfig.kind, kubeconfig.api_version) = (None, None);
    Ok(kubeconfig)
}
