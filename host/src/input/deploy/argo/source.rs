//! One source of an Application.

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::Object;

use crate::input::deploy::deployer::{spec, text};
use crate::input::deploy::source::Source;
use crate::input::path::SourcePath;
use crate::input::remote::{ArtifactReference, ChartReference, GitReference, Revision};
use crate::input::tree::Tree;

/// A source whose files are at hand.
pub struct Opened<'a> {
    /// With what `.argocd-source.yaml` overrides.
    pub json: Json<'a>,
    /// Where it is in the Application.
    pub pointer: &'a str,
    pub tree: Tree,
    pub folder: SourcePath,
}

/// Where its files are, and the path that is wanted of them.
pub fn location(source: Json<'_>) -> (Source, &str) {
    let [url, revision] =
        ["/repoURL", "/targetRevision"].map(|it| text(source, it).unwrap_or_default().to_owned());
    if let Some(chart) = text(source, "/chart") {
        // The URL of an OCI registry has no scheme here.
        let repository = if url.contains("://") { url } else { format!("oci://{url}") };
        let version = if revision == "HEAD" || revision == "*" { String::new() } else { revision };
        return (Source::Chart(ChartReference { repository, name: chart.into(), version }), ".");
    }
    let path = text(source, "/path").unwrap_or(".");
    match url.starts_with("oci://") {
        true if !source.get("helm").is_null() => {
            (Source::Chart(ChartReference::of_oci(&url, &revision)), ".")
        }
        true => (Source::Artifact(ArtifactReference { url, version: revision }), path),
        false => (Source::Git(GitReference { url, revision: Revision::guess(&revision) }), path),
    }
}

/// Fills in `$ARGOCD_APP_NAME` and the like. One that is not known stays, as a placeholder.
pub fn expand(value: &str, application: &Object, source: Json) -> String {
    let known = [
        ("NAMESPACE", text(spec(application), "/destination/namespace")),
        ("NAME", application.name()),
        ("PROJECT_NAME", text(spec(application), "/project")),
        ("SOURCE_REPO_URL", text(source, "/repoURL")),
        ("SOURCE_PATH", text(source, "/path")),
        ("SOURCE_TARGET_REVISION", text(source, "/targetRevision")),
    ];
    let fill = |part: &str| {
        known.iter().fold(part.to_owned(), |part, (name, value)| {
            let forms = [format!("${{ARGOCD_APP_{name}}}"), format!("$ARGOCD_APP_{name}")];
            forms.iter().fold(part, |part, form| part.replace(form, value.unwrap_or_default()))
        })
    };
    Vec::from_iter(value.split("$$").map(fill)).join("$")
}
