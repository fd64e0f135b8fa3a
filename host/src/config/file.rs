//! The keys of `plimsoll.toml`. Comments on fields are published in its schema.

use std::collections::BTreeMap;
use std::path::PathBuf;

use plimsoll_engine::FailOn;
use plimsoll_engine::config::{RuleConfig, Waiver};
use schemars::JsonSchema;
use serde::Deserialize;

use super::limits::Limits;
use crate::kube_version::KubeVersion;

/// plimsoll.toml. Paths and globs are relative to its folder, and flags override it.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(title = "plimsoll.toml")]
pub struct ConfigFile {
    /// The format version of this file: 1.
    version: Option<u32>,
    /// The lowest severity that fails the check.
    pub fail_on: Option<FailOn>,
    /// Globs of files and folders that a walk leaves out.
    pub exclude: Vec<String>,
    /// The namespace of objects that name none.
    pub namespace: Option<String>,
    /// The input holds everything, so what is absent is missing.
    pub complete: bool,
    /// The Kubernetes version to check against, as in "1.34".
    #[schemars(with = "Option<String>")]
    pub kube_version: Option<KubeVersion>,
    /// Objects that something else makes, as `Kind[.group]/[namespace/]name` with globs.
    pub external: Vec<String>,
    /// Files or folders with the CRDs of custom resources, or with `group/kind_version.json` files.
    pub schemas: Vec<PathBuf>,
    /// Whether `waive.plimsoll/<rule>` annotations count. They do unless this is false.
    pub inline_waivers: Option<bool>,
    /// Whether to fetch remote charts and repositories, or to leave them out.
    pub remote: Option<RemotePolicy>,
    /// Globs of the URLs that mean this repository in a source of Flux or Argo CD.
    pub this_repository: Vec<String>,
    /// Kustomize: "LoadRestrictionsNone" lets it read files outside its folder.
    pub load_restrictor: Option<String>,
    /// Kustomize: render `helmCharts`.
    pub enable_helm: bool,
    /// In a file for `--enforce`: with `--since`, findings that the base has too do not count.
    pub tolerate_existing: bool,
    pub limits: Limits,
    #[serde(rename = "policy")]
    pub policies: Vec<PolicySource>,
    /// Severities, settings and `match`, by rule id.
    pub rules: BTreeMap<String, RuleConfig>,
    #[serde(rename = "target")]
    pub targets: Vec<Target>,
    #[serde(rename = "workload")]
    pub workloads: Vec<Workload>,
    #[serde(rename = "waiver")]
    pub waivers: Vec<Waiver>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum RemotePolicy {
    Fetch,
    Skip,
}

/// Rules to load beside the built-in ones.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PolicySource {
    /// A module, a folder of modules, a bundle file or oci://REF.
    pub source: String,
    /// A cosign public key. The bundle is refused unless this key signed it.
    pub key: Option<PathBuf>,
}

/// Paths that are checked together, as one set.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Target {
    /// For `--target`, waivers and reports.
    pub name: Option<String>,
    /// Files, folders, charts and Kustomizations.
    pub paths: Vec<PathBuf>,
    /// A glob, in place of `paths`: one set for each match.
    pub each: Option<String>,
    /// The namespace of objects that name none, and of a Helm release.
    pub namespace: Option<String>,
    /// The set holds everything, so what is absent is missing.
    pub complete: bool,
    /// Objects that something else makes.
    pub external: Vec<String>,
    /// The Kubernetes version to check this target against, as in "1.34".
    #[schemars(with = "Option<String>")]
    pub kube_version: Option<KubeVersion>,
    /// Helm: values files.
    pub values: Vec<PathBuf>,
    /// Helm: a glob of values files. The chart is rendered once for each.
    pub each_values: Option<String>,
    /// Helm: the release's name.
    pub release_name: Option<String>,
    /// Helm: single values, as for `--set`.
    pub set: HelmSet,
    /// Helm: what `.Capabilities.APIVersions` has.
    pub api_versions: Vec<String>,
    /// Helm: fetch the chart's dependencies even if `charts/` has packages of them.
    pub build_dependencies: bool,
    /// Kustomize: "LoadRestrictionsNone" lets it read files outside its folder.
    pub load_restrictor: Option<String>,
    /// Kustomize: render `helmCharts`.
    pub enable_helm: Option<bool>,
}

/// A list of "key=value", or a table of keys and values.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum HelmSet {
    Assignments(Vec<String>),
    Table(serde_json::Map<String, serde_json::Value>),
}

impl Default for HelmSet {
    fn default() -> Self {
        Self::Assignments(Vec::new())
    }
}

/// A custom resource that holds a pod template.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Workload {
    /// As `Kind.group`.
    pub kind: String,
    /// The JSON pointer of what has the pod's `metadata` and `spec`.
    pub template: String,
}

impl ConfigFile {
    /// The JSON pointer and message of a mistake that the schema cannot express.
    pub(super) fn first_mistake(&self) -> Option<(String, String)> {
        let mut mistakes = Vec::new();
        let mut refuse = |pointer: String, message: Option<String>| {
            mistakes.extend(message.map(|message| (pointer, message)));
        };
        for (at, glob) in self.exclude.iter().enumerate() {
            refuse(format!("/exclude/{at}"), globset::Glob::new(glob).err().map(|e| e.to_string()));
        }
        for (at, pattern) in self.external.iter().enumerate() {
            refuse(format!("/external/{at}"), object_pattern_mistake(pattern));
        }
        for (at, target) in self.targets.iter().enumerate() {
            let unclear = target.paths.is_empty() == target.each.is_none();
            let message = "a target needs either `paths` or `each`";
            refuse(format!("/target/{at}"), unclear.then(|| message.into()));
            for pattern in &target.external {
                refuse(format!("/target/{at}/external"), object_pattern_mistake(pattern));
            }
        }
        for (at, workload) in self.workloads.iter().enumerate() {
            let is_pointer = workload.template.is_empty() || workload.template.starts_with('/');
            let message = "`template` must be a JSON pointer, such as \"/spec/template\"";
            refuse(format!("/workload/{at}/template"), (!is_pointer).then(|| message.into()));
        }
        for (at, waiver) in self.waivers.iter().enumerate() {
            let unexplained = waiver.reason.trim().is_empty();
            let message = "a waiver needs a reason";
            refuse(format!("/waiver/{at}/reason"), unexplained.then(|| message.into()));
            refuse(
                format!("/waiver/{at}/object"),
                waiver.object.as_deref().and_then(object_pattern_mistake),
            );
            let selects =
                waiver.labels.iter().chain(&waiver.namespace_labels).any(|it| !it.is_empty());
            let message = "a waiver needs `object`, `labels` or `namespace-labels`";
            refuse(
                format!("/waiver/{at}"),
                (waiver.object.is_none() && !selects).then(|| message.into()),
            );
        }
        mistakes.into_iter().next()
    }
}

fn object_pattern_mistake(pattern: &str) -> Option<String> {
    let parts = pattern.split('/').count();
    let is_valid = (2..=3).contains(&parts) && !pattern.split('/').any(str::is_empty);
    (!is_valid).then(|| {
        format!("`{pattern}` does not name an object; write Kind[.group]/[namespace/]name")
    })
}
