//! Runs a rule natively, in `cargo test`, where a debugger and `println!` work.
//!
//! The YAML is read and laid over a cluster by the host's own code. This module needs the feature
//! `testing`, which a crate from `plimsoll new` has in its dev-dependencies.

use plimsoll_abi::indexed::Json;
use plimsoll_manifests::{Found, Limits, Object};
use plimsoll_release::{Cluster, ObjectSet, RuleCall, SetParts};

use crate::{Node, Rule, Severity};

/// The input of one test. [`Rule::check`] is short for a case with only manifests.
///
/// ```
/// # use plimsoll_sdk::{prelude::*, testing::Case};
/// #[settings]
/// #[derive(Default)]
/// struct Settings {
///     /// The most replicas that a workload may have.
///     most_replicas: i64,
/// }
///
/// /// A workload has too many replicas.
/// #[rule(severity = "warning")]
/// fn too_many_replicas(workload: Workload, report: &mut Report, settings: &Settings) {
///     let replicas = workload.at("/spec/replicas");
///     if replicas.as_i64() > Some(settings.most_replicas) {
///         report.at(replicas, format!("{workload} has {replicas} replicas"));
///     }
/// }
///
/// let yaml = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: till}\nspec:\n  replicas: 5\n";
/// let findings = Case::new(yaml).settings(r#"{"most-replicas": 3}"#).check(&too_many_replicas);
/// assert_eq!((findings[0].line, &*findings[0].message), (5, "Deployment till has 5 replicas"));
/// ```
#[derive(Default)]
pub struct Case {
    manifests: Vec<Object>,
    cluster: Option<Cluster>,
    previous: Option<Vec<Object>>,
    settings: serde_json::Map<String, serde_json::Value>,
    namespace: Option<String>,
    kube_version: Option<String>,
    complete: bool,
}

/// A finding, with its line.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reported {
    /// In the YAML that the object came from, counting from 1.
    pub line: u32,
    /// The JSON pointer of the field.
    pub pointer: String,
    /// The rule's default, or the finding's lower grade.
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// What to change.
    pub help: Option<String>,
    /// The line and message of each related place.
    pub related: Vec<(u32, String)>,
}

impl Rule {
    /// Runs the rule natively on YAML or JSON manifests, with default settings.
    #[track_caller]
    pub fn check(&'static self, manifests: &str) -> Vec<Reported> {
        Case::new(manifests).check(self)
    }
}

impl Case {
    /// # Panics
    /// This and the methods below panic on text that cannot be read.
    #[track_caller]
    pub fn new(manifests: &str) -> Self {
        let manifests = read("manifests.yaml", manifests);
        assert!(!manifests.is_empty(), "there is no Kubernetes object in the manifests");
        Self { manifests, ..Self::default() }
    }

    /// As `--onto`.
    #[track_caller]
    pub fn cluster(self, yaml: &str) -> Self {
        let cluster = Cluster { objects: read("cluster.yaml", yaml), ..Cluster::default() };
        Self { cluster: Some(cluster), ..self }
    }

    /// As `--upgrade-from`.
    #[track_caller]
    pub fn previous(self, yaml: &str) -> Self {
        Self { previous: Some(read("previous.yaml", yaml)), ..self }
    }

    /// The rule's settings, as a JSON object.
    #[track_caller]
    pub fn settings(self, json: &str) -> Self {
        Self { settings: serde_json::from_str(json).expect("settings are a JSON object"), ..self }
    }

    /// As `--namespace`.
    pub fn namespace(self, namespace: &str) -> Self {
        Self { namespace: Some(namespace.into()), ..self }
    }

    /// As `--kube-version`, such as `1.34`.
    pub fn kube_version(self, version: &str) -> Self {
        Self { kube_version: Some(version.into()), ..self }
    }

    /// As `--complete`.
    pub fn complete(self) -> Self {
        Self { complete: true, ..self }
    }

    /// Runs the rule, and gives its findings by line.
    pub fn check(&self, rule: &'static Rule) -> Vec<Reported> {
        let set = ObjectSet::new(SetParts {
            manifests: &self.manifests,
            cluster: self.cluster.as_ref(),
            previous_release: self.previous.as_deref(),
            namespace: self.namespace.as_deref(),
            kube_version: self.kube_version.as_deref(),
            complete: self.complete,
            ..SetParts::default()
        });
        let call =
            RuleCall { id: rule.id, settings: &self.settings, severity_is_configured: false };
        let (entries, context) = set.select_for(rule.kinds, rule.context, rule.whole_set);
        let input =
            set.input(&entries, &set.context(&context, &entries), rule.whole_set, &[call]).to_vec();
        let (reports, _) = crate::module::run(std::slice::from_ref(rule), Json::new(input.leak()));

        let line = |place: Node, pointer: &str| {
            let object = set.entries[place.object().id() as usize].object;
            object.locate(pointer).map_or(0, |place| place.line)
        };
        let findings = reports.into_iter().flat_map(|(_, report)| report.findings);
        let mut findings: Vec<_> = findings
            .map(|finding| Reported {
                line: line(finding.place, &finding.pointer()),
                pointer: finding.pointer(),
                severity: finding.grade.map_or(rule.severity, |grade| grade.min(rule.severity)),
                message: finding.message,
                help: finding.help,
                related: (finding.related.into_iter())
                    .map(|(place, message)| (line(place, &place.pointer()), message))
                    .collect(),
            })
            .collect();
        findings.sort_by_key(|finding| finding.line);
        findings
    }
}

#[track_caller]
fn read(name: &str, yaml: &str) -> Vec<Object> {
    let reading = plimsoll_manifests::read(name, yaml.into(), Found::Named, &Limits::default());
    if let Some(error) = reading.errors.first() {
        panic!("{error}");
    }
    reading.objects
}
