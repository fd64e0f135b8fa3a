//! Pulls a chart with helm.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::attempts::Attempts;
use super::cache::{Cache, unwritable};
use super::{address, versions};
use crate::input::file_names::CHART_FILE;
use crate::input::unevaluated::Obstacle;
use crate::process;

#[derive(Clone)]
pub struct ChartReference {
    /// `https://…`, `oci://…`, or `@name` for one that the user has added to helm.
    pub repository: String,
    pub name: String,
    /// A version, a range or a digest. Empty for the newest.
    pub version: String,
}

/// A line of `helm repo list`.
#[derive(Deserialize)]
struct AddedRepository {
    name: String,
    url: String,
}

impl ChartReference {
    /// `url` ends in the chart's name.
    pub fn of_oci(url: &str, version: &str) -> Self {
        let (repository, name) = url.trim_end_matches('/').rsplit_once('/').unwrap_or((url, ""));
        Self { repository: repository.into(), name: name.into(), version: version.into() }
    }

    pub(super) fn key(&self) -> String {
        format!("chart\n{}\n{}\n{}", self.repository.trim_end_matches('/'), self.name, self.version)
    }

    pub(super) fn is_exact(&self) -> bool {
        self.is_digest() || versions::exact(&self.version).is_some()
    }

    fn is_digest(&self) -> bool {
        self.version.starts_with("sha256:")
    }

    /// As `latest` is. helm would take it for a range.
    fn is_other_tag(&self) -> bool {
        self.repository.starts_with("oci://")
            && self.version.trim_start_matches('v').starts_with(char::is_alphabetic)
            && !self.is_digest()
    }

    pub(super) fn pull(
        &self,
        cache: &Cache,
        plain_http: bool,
        attempts: &Attempts,
    ) -> Result<PathBuf, Obstacle> {
        let is_plain = |part: &str| {
            part.starts_with(char::is_alphanumeric)
                && part.chars().all(|it| it.is_alphanumeric() || "._-".contains(it))
        };
        if !self.name.split('/').all(is_plain) {
            return Err(Obstacle::new(format!("`{}` is no chart's name", self.name), "correct it"));
        }
        let scratch = cache.scratch()?;
        if self.repository.starts_with("oci://") {
            self.pull_from_registry(&scratch.root, plain_http, attempts)?;
        } else {
            self.pull_from_index(&scratch.root, attempts)?;
        }
        let pulled = fs::read_dir(scratch.root.join("pulled")).map_err(unwritable)?.flatten();
        let folder = (pulled.map(|entry| entry.path()))
            .find(|folder| folder.join(CHART_FILE).is_file())
            .ok_or_else(|| Obstacle::new(format!("{} is no chart", self.name), "correct it"))?;
        if self.is_exact() {
            cache.keep(&self.key(), &folder)
        } else {
            cache.keep_by_content(&folder)
        }
    }

    fn pull_from_registry(
        &self,
        scratch: &Path,
        plain_http: bool,
        attempts: &Attempts,
    ) -> Result<String, Obstacle> {
        let mut url = format!("{}/{}", self.repository.trim_end_matches('/'), self.name);
        if self.is_digest() {
            url = format!("{url}@{}", self.version);
        } else if self.is_other_tag() {
            url = format!("{url}:{}", self.version);
        }
        address::require(&url, &["oci"])?;
        let pull = |is_plain: bool| {
            let mut helm = self.helm_pull(scratch);
            helm.args(is_plain.then_some("--plain-http")).args(["--", &url]);
            attempts.fetch(&mut helm, &self.title(), &url, "`helm registry login`")
        };
        // A manifest's own `insecure` is not honoured: it would send the user's login in the clear.
        if address::is_loopback(&url) {
            pull(true).or_else(|obstacle| pull(false).map_err(|_| obstacle))
        } else {
            pull(plain_http)
        }
    }

    /// helm has logins only for the repositories that were added to it, so one of those is pulled
    /// by its name. Any other is pulled with no login in reach.
    fn pull_from_index(&self, scratch: &Path, attempts: &Attempts) -> Result<String, Obstacle> {
        let wanted = self.repository.trim_end_matches('/');
        let alias = wanted.strip_prefix('@').or(wanted.strip_prefix("alias:"));
        let list = attempts.local(process::command("helm").args(["repo", "list", "--output=json"]));
        let added: Vec<AddedRepository> =
            list.ok().and_then(|list| serde_json::from_str(&list).ok()).unwrap_or_default();
        let added = (added.iter())
            .find(|it| alias == Some(&it.name) || it.url.trim_end_matches('/') == wanted);

        let indexes = scratch.join("indexes");
        let mut pull = self.helm_pull(scratch);
        pull.env("HELM_REPOSITORY_CACHE", &indexes);
        let fetch = |helm: &mut _, url| attempts.fetch(helm, &self.title(), url, "`helm repo add`");
        if let Some(AddedRepository { name, url }) = added {
            let mut update = process::command("helm");
            update.env("HELM_REPOSITORY_CACHE", &indexes).args(["repo", "update", "--", name]);
            fetch(&mut update, url)?;
            return fetch(pull.args(["--", &format!("{name}/{}", self.name)]), url);
        }
        if let Some(alias) = alias {
            let cause = format!("helm has no repository named `{alias}`");
            return Err(Obstacle::new(cause, "add it with `helm repo add`"));
        }
        address::require(wanted, &["https", "http"])?;
        pull.env("HELM_REPOSITORY_CONFIG", scratch.join("no-repositories.yaml"));
        fetch(pull.args([&format!("--repo={wanted}"), "--", &self.name]), wanted)
    }

    fn helm_pull(&self, scratch: &Path) -> std::process::Command {
        let mut helm = process::command("helm");
        helm.current_dir(scratch).args(["pull", "--untar", "--untardir=pulled"]);
        if !self.version.is_empty() && !self.is_digest() && !self.is_other_tag() {
            helm.arg(format!("--version={}", self.version));
        }
        helm
    }

    fn title(&self) -> String {
        let repository = address::without_login(&self.repository);
        format!("chart {} of {repository}", format!("{} {}", self.name, self.version).trim())
    }
}
