//! Pulls an OCI artifact of manifests with flux.

use std::path::PathBuf;

use super::attempts::Attempts;
use super::cache::{Cache, unwritable};
use super::{address, versions};
use crate::input::unevaluated::Obstacle;
use crate::process;

#[derive(Clone)]
pub struct ArtifactReference {
    pub url: String,
    /// A tag, a range of tags or a digest.
    pub version: String,
}

impl ArtifactReference {
    pub(super) fn key(&self) -> String {
        format!("artifact\n{}\n{}", self.url, self.version)
    }

    pub(super) fn is_exact(&self) -> bool {
        self.version.starts_with("sha256:") || versions::exact(&self.version).is_some()
    }

    pub(super) fn pull(
        &self,
        cache: &Cache,
        plain_http: bool,
        attempts: &Attempts,
    ) -> Result<PathBuf, Obstacle> {
        let Self { url, version } = self;
        address::require(url, &["oci"])?;
        let scratch = cache.scratch()?;
        let run = |arguments: &[&str], reference: &str| {
            let mut flux = process::command("flux");
            flux.current_dir(&scratch.root)
                .args(arguments)
                .args(plain_http.then_some("--insecure-registry"));
            attempts.fetch(flux.args(["--", reference]), url, url, "`docker login`")
        };
        let reference = if version.starts_with("sha256:") {
            format!("{url}@{version}")
        } else if versions::is_range(version) {
            let table = run(&["list", "artifacts"], url)?;
            let tags =
                table.lines().filter_map(|row| row.split_whitespace().next()?.rsplit(':').next());
            let lacks = || Obstacle::new(format!("{url} has no tag in `{version}`"), "correct it");
            format!("{url}:{}", versions::highest(tags, version).ok_or_else(lacks)?)
        } else {
            format!("{url}:{version}")
        };
        let files = scratch.root.join("files");
        std::fs::create_dir(&files).map_err(unwritable)?;
        run(&["pull", "artifact", "--output=files"], &reference)?;
        cache.keep_by_content(&files)
    }
}
