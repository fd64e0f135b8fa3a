//! Which kinds and namespaces a run needs of a cluster.

use std::collections::{BTreeSet, HashSet};

use anyhow::{Result, ensure};
use plimsoll_abi::kinds::{self, ALL, DEFINITIONS, POD_TEMPLATES, WORKLOADS};
use plimsoll_engine::RuleDescription;
use plimsoll_manifests::Object;
use plimsoll_release::Set;

use super::inventory::{is_namespace, namespace_name};

/// Where namespaced kinds are looked for.
#[derive(Debug, PartialEq, Eq)]
pub enum Reach {
    Cluster,
    /// This namespace and no other.
    Only(String),
    /// These namespaces must be seen. A release refers to others and may be installed in others
    /// too, so the rest of the cluster is read where the account may.
    AtLeast(BTreeSet<String>),
}

impl Reach {
    /// The namespaces that a release writes to.
    pub fn of_release(sets: &[&Set]) -> Self {
        let written = (sets.iter().flat_map(|set| &set.manifests))
            .filter_map(|object| object.namespace().or_else(|| namespace_name(object)));
        let mut names: BTreeSet<&str> = written.collect();
        names.extend(sets.iter().filter_map(|set| set.namespace.as_deref()));
        // No namespace has a name such as `${NAMESPACE}`.
        names.retain(|name| is_namespace_name(name));
        Self::AtLeast(names.into_iter().map(String::from).collect())
    }

    /// The namespaces that must be seen. None when the whole cluster must.
    pub fn namespaces(&self) -> Vec<&str> {
        match self {
            Self::Cluster => Vec::new(),
            Self::Only(name) => vec![name],
            Self::AtLeast(names) => names.iter().map(String::as_str).collect(),
        }
    }
}

/// A DNS label, and so also safe in the path of a request.
pub fn is_namespace_name(name: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    (1..=63).contains(&name.len()) && name.chars().all(is_allowed)
}

pub fn require_namespace_name(namespace: Option<&str>) -> Result<()> {
    let Some(name) = namespace else { return Ok(()) };
    ensure!(is_namespace_name(name), "`{name}` is not the name of a namespace");
    Ok(())
}

/// The kinds that the enabled rules read.
pub struct Demand<'a> {
    rules: Vec<&'a RuleDescription>,
    /// The configured kinds that hold a pod template.
    workloads: Vec<&'a str>,
    manifest_kinds: HashSet<(&'a str, &'a str)>,
}

/// The rules that read a kind.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Readers<'a> {
    /// By its name, its group or as a workload.
    pub naming: BTreeSet<&'a str>,
    /// Only through `*`.
    pub others: BTreeSet<&'a str>,
}

impl<'a> Demand<'a> {
    pub fn new(
        rules: impl IntoIterator<Item = &'a RuleDescription>,
        workloads: Vec<&'a str>,
        manifests: impl IntoIterator<Item = &'a Object>,
    ) -> Self {
        let manifest_kinds = manifests.into_iter().map(|it| (it.group(), it.kind())).collect();
        Self { rules: rules.into_iter().collect(), workloads, manifest_kinds }
    }

    pub fn wants(&self, group: &str, kind: &str) -> bool {
        is_namespace(group, kind) || self.readers(group, kind) != Readers::default()
    }

    pub fn readers(&self, group: &str, kind: &str) -> Readers<'a> {
        let is_workload = self.is_workload(group, kind);
        let names_it = |selector: &str| {
            // The server has each Event twice, and `Event` alone means the core one.
            (group != "events.k8s.io" || selector.contains('.'))
                && kinds::selects(selector, group, kind, is_workload)
        };
        let is_in_all = !is_churn(group, kind) || self.manifest_kinds.contains(&(group, kind));
        self.readers_by(names_it, is_in_all)
    }

    /// The rules that may read a kind of a group which could not say what it serves. `is_served`
    /// says whether a selector has found its kind all the same.
    pub fn readers_of_group(&self, group: &str, is_served: impl Fn(&str) -> bool) -> Readers<'a> {
        let may_name_it = |selector: &str| match selector.split_once('.') {
            Some(("*", named_group)) => named_group == group,
            Some((_, named_group)) => named_group == group && !is_served(selector),
            None if selector == WORKLOADS => self.workload_kinds().any(|it| it.0 == group),
            None => {
                let may_be_there = kinds::is_named(selector, group, selector)
                    && (!is_metrics(group) || selector.ends_with("Metrics"));
                may_be_there && !is_served(selector)
            }
        };
        self.readers_by(may_name_it, true)
    }

    pub fn is_workload(&self, group: &str, kind: &str) -> bool {
        POD_TEMPLATES.iter().any(|known| (known.0, known.1) == (group, kind))
            || self.workloads.iter().any(|custom| kinds::is_named(custom, group, kind))
    }

    /// The group and kind of all that rules name in full, or read as workloads.
    pub fn qualified_kinds(&self) -> BTreeSet<(&str, &str)> {
        let selectors = self.rules.iter().flat_map(|rule| rule.kinds.iter().chain(&rule.context));
        (selectors.filter_map(|selector| qualified(selector)).chain(self.workload_kinds()))
            .filter(|(group, kind)| self.wants(group, kind))
            .collect()
    }

    fn workload_kinds(&self) -> impl Iterator<Item = (&str, &str)> {
        let custom = self.workloads.iter().filter_map(|custom| qualified(custom));
        POD_TEMPLATES.iter().map(|known| (known.0, known.1)).chain(custom)
    }

    fn readers_by(&self, names_it: impl Fn(&str) -> bool, is_in_all: bool) -> Readers<'a> {
        let mut readers = Readers::default();
        for rule in &self.rules {
            let mut selectors = rule.kinds.iter().chain(&rule.context);
            let may_read = |selector: &String| match selector.as_str() {
                DEFINITIONS => names_it("CustomResourceDefinition"),
                other => is_in_all && other == ALL,
            };
            if selectors.clone().any(|it| it != ALL && it != DEFINITIONS && names_it(it)) {
                readers.naming.insert(&rule.id);
            } else if selectors.any(may_read) {
                readers.others.insert(&rule.id);
            }
        }
        readers
    }
}

/// The group and kind of a `Kind.group`.
fn qualified(name: &str) -> Option<(&str, &str)> {
    name.split_once('.').filter(|(kind, _)| *kind != ALL).map(|(kind, group)| (group, kind))
}

/// Measurements, logs and login sessions, which a snapshot leaves out.
pub fn is_transient(group: &str, kind: &str) -> bool {
    is_metrics(group)
        || matches!(
            (group, kind),
            ("" | "events.k8s.io", "Event") | ("", "ComponentStatus") | ("oauth.openshift.io", _)
        )
}

/// Records that controllers keep, often in great numbers. `*` leaves them out.
fn is_churn(group: &str, kind: &str) -> bool {
    is_transient(group, kind)
        || matches!(
            (group, kind),
            ("", "Endpoints")
                | ("apps", "ControllerRevision")
                | ("certificates.k8s.io", "CertificateSigningRequest")
                | ("cilium.io", "CiliumEndpoint" | "CiliumIdentity")
                | ("coordination.k8s.io", "Lease")
                | ("discovery.k8s.io", "EndpointSlice")
                | ("networking.k8s.io", "IPAddress")
                | ("resource.k8s.io", "ResourceSlice")
                | ("storage.k8s.io", "CSIStorageCapacity" | "VolumeAttachment")
                | ("wgpolicyk8s.io", _)
        )
}

fn is_metrics(group: &str) -> bool {
    group == "metrics.k8s.io" || group.ends_with(".metrics.k8s.io")
}
