//! What a server held, and how each request for it went. A snapshot stores exactly this, so a
//! check cannot tell the two apart.

use anyhow::{Result, bail, ensure};
use plimsoll_manifests::redact::names_secret;
use plimsoll_manifests::{Limits, Object};
use serde::{Deserialize, Serialize};

pub struct Inventory {
    pub record: Record,
    pub objects: Vec<Object>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    /// As in `1.34`.
    pub kubernetes_version: Option<String>,
    /// As in `1.34.3`.
    pub git_version: Option<String>,
    /// All that it serves, as `group/version` and `group/version/Kind`.
    #[serde(default)]
    pub api_versions: Vec<String>,
    /// The only namespace that was asked about.
    pub namespace: Option<String>,
    /// API groups that could not say which kinds they serve.
    pub unavailable_groups: Vec<String>,
    /// Every kind that can be listed.
    pub kinds: Vec<ServedKind>,
}

#[derive(Deserialize, Serialize)]
pub struct ServedKind {
    pub group: String,
    pub kind: String,
    pub namespaced: bool,
    /// Empty if the kind was not asked for.
    pub lists: Vec<List>,
}

#[derive(Deserialize, Serialize)]
pub struct List {
    /// `None` for the whole cluster.
    pub namespace: Option<String>,
    /// Why nothing is known of it, as in `forbidden`.
    pub failure: Option<String>,
}

impl ServedKind {
    /// Why the objects in a namespace, or in the whole cluster, are not known. `None` if they are.
    pub fn failure_in(&self, namespace: Option<&str>) -> Option<&str> {
        let list_of = |wanted| self.lists.iter().find(|list| list.namespace.as_deref() == wanted);
        match list_of(namespace).or_else(|| list_of(None)) {
            Some(list) => list.failure.as_deref(),
            None => Some("not recorded"),
        }
    }
}

impl Inventory {
    /// Refuses to pass off nothing as a clean cluster or namespace. A server lists a mistyped
    /// namespace as an empty one.
    pub fn require_something(&self, namespace: Option<&str>) -> Result<()> {
        let Some(name) = namespace else {
            ensure!(
                !self.objects.is_empty(),
                "this account can list nothing across the cluster; if it is confined to a \
                 namespace, name that with --namespace"
            );
            return Ok(());
        };
        if let Some(recorded) = &self.record.namespace {
            ensure!(recorded == name, "the snapshot holds only the namespace `{recorded}`");
        }
        let shows_it = |object: &Object| {
            object.namespace() == Some(name) || namespace_name(object) == Some(name)
        };
        if self.objects.iter().any(shows_it) {
            return Ok(());
        }
        let knows_all = self.record.kinds.iter().any(|served| {
            is_namespace(&served.group, &served.kind) && served.failure_in(None).is_none()
        });
        let doubt = if knows_all { "" } else { ", or this account can read nothing in it" };
        bail!("the namespace `{name}` does not exist{doubt}")
    }
}

pub fn check_count(objects: usize, limits: &Limits) -> Result<(), String> {
    if objects <= limits.objects {
        return Ok(());
    }
    Err(format!(
        "the cluster holds more than {} objects; to allow more, raise `objects` under [limits] in \
         plimsoll.toml",
        limits.objects
    ))
}

pub fn is_namespace(group: &str, kind: &str) -> bool {
    (group, kind) == ("", "Namespace")
}

pub fn is_secret(group: &str, kind: &str) -> bool {
    group.is_empty() && names_secret(kind)
}

/// The object's name, if it is a Namespace.
pub fn namespace_name(object: &Object) -> Option<&str> {
    object.name().filter(|_| is_namespace(object.group(), object.kind()))
}

/// As people write it: a built-in kind needs no group.
pub fn display_name(group: &str, kind: &str) -> String {
    if plimsoll_abi::kinds::is_built_in_group(group) && group != "events.k8s.io" {
        kind.into()
    } else {
        format!("{kind}.{group}")
    }
}
