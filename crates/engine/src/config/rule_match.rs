//! A rule's `match` table.

use plimsoll_abi::kinds;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::label_selector::LabelSelector;

/// Which objects a rule judges: those that fit every key. An empty key narrows nothing.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Match {
    /// Globs of `Kind[.group]`, or "workloads" for every kind with a pod template.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kinds: Option<Vec<String>>,
    /// Globs of the objects' names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<Vec<String>>,
    /// Globs of namespaces. A Namespace counts as being in itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub namespaces: Option<Vec<String>>,
    /// Globs of namespaces to leave out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exclude_namespaces: Option<Vec<String>>,
    /// Globs of targets, or of sets as reports name them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub targets: Option<Vec<String>>,
    /// A selector on the object's own labels, as in "tier=prod,team in (a,b)".
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    pub labels: Option<LabelSelector>,
    /// A selector on the labels of the object's Namespace.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    pub namespace_labels: Option<LabelSelector>,
}

impl Match {
    /// It has no key, so every object fits.
    pub fn is_empty(&self) -> bool {
        let lists =
            [&self.kinds, &self.names, &self.namespaces, &self.exclude_namespaces, &self.targets];
        lists.iter().all(|it| it.is_none())
            && self.labels.is_none()
            && self.namespace_labels.is_none()
    }

    /// This, and the keys of `earlier` that it lacks.
    pub(crate) fn over(self, earlier: Self) -> Self {
        Self {
            kinds: self.kinds.or(earlier.kinds),
            names: self.names.or(earlier.names),
            namespaces: self.namespaces.or(earlier.namespaces),
            exclude_namespaces: self.exclude_namespaces.or(earlier.exclude_namespaces),
            targets: self.targets.or(earlier.targets),
            labels: self.labels.or(earlier.labels),
            namespace_labels: self.namespace_labels.or(earlier.namespace_labels),
        }
    }

    /// An entry of `kinds`, such as `deployments` or `apps/v1/Deployment`, that nothing could fit.
    pub(crate) fn impossible_kind(&self) -> Option<&str> {
        let starts_kind = |c: char| c.is_ascii_uppercase() || c == '*' || c == '?';
        let is_kind =
            |it: &str| it == kinds::WORKLOADS || it.starts_with(starts_kind) && !it.contains('/');
        self.kinds.iter().flatten().map(String::as_str).find(|it| !is_kind(it))
    }
}
