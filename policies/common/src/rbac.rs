//! What a role's rules allow, and whom a binding gives which role.

use std::fmt;
use std::ops::Deref;

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

/// Whether a rule of a role allows one of these verbs on one of these resources, in one of these
/// API groups. A resource may be a subresource, as in `pods/exec`. `resourceNames` is the
/// caller's to weigh.
pub fn allows(rule: Node, verbs: &[&str], groups: &[&str], resources: &[&str]) -> bool {
    let lists = |field: &str, wanted: &[&str]| {
        rule.get(field).strings().any(|written| written == "*" || wanted.contains(&written))
    };
    // The server knows `*/exec`, but not `pods/*`.
    let has_subresource = |written: &str| {
        let suffix = written.strip_prefix('*').filter(|suffix| suffix.starts_with('/'));
        suffix.is_some_and(|suffix| resources.iter().any(|wanted| wanted.ends_with(suffix)))
    };
    lists("verbs", verbs)
        && lists("apiGroups", groups)
        && (lists("resources", resources) || rule.get("resources").strings().any(has_subresource))
}

/// A RoleBinding or a ClusterRoleBinding.
#[derive(Clone, Copy)]
pub struct Binding(pub Object);

impl Binding {
    /// Every binding of both kinds, context too.
    pub fn all(set: &Set) -> impl Iterator<Item = Binding> + Clone + use<> {
        set.all("ClusterRoleBinding").chain(set.all("RoleBinding")).map(Binding)
    }

    /// Whether it grants its role in every namespace.
    pub fn is_cluster_wide(self) -> bool {
        self.kind() == "ClusterRoleBinding"
    }

    /// `roleRef.kind`.
    pub fn role_kind(self) -> &'static str {
        self.get("roleRef").get("kind").as_str().unwrap_or_default()
    }

    /// The field `roleRef.name`.
    pub fn role_field(self) -> Node {
        self.get("roleRef").get("name")
    }

    /// The name of its role, if that is a ClusterRole. A Role named `admin` is no more than its rules.
    pub fn cluster_role(self) -> Option<&'static str> {
        self.role_field().text().filter(|_| self.role_kind() == "ClusterRole")
    }

    /// Those of its subjects that have a kind and a name.
    pub fn subjects(self) -> impl Iterator<Item = Subject> + Clone {
        self.get("subjects").items().filter_map(move |item| {
            let (kind, name) = (item.get("kind").text()?, item.get("name").text()?);
            let namespace = item.get("namespace").text().or(self.namespace());
            let namespace = namespace.filter(|_| kind == "ServiceAccount");
            Some(Subject { item, kind, name, namespace })
        })
    }

    /// Where it grants its role, for messages: "in every namespace", or in which.
    pub fn reach(self) -> String {
        match self.namespace() {
            Some(namespace) => format!("in namespace {namespace}"),
            None if self.is_cluster_wide() => "in every namespace".into(),
            None => "in the binding's namespace".into(),
        }
    }
}

impl Deref for Binding {
    type Target = Object;

    fn deref(&self) -> &Object {
        &self.0
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Someone who is given a role. It displays as `Kind [namespace/]name`.
#[derive(Clone, Copy)]
pub struct Subject {
    /// The item of `subjects`.
    pub item: Node,
    /// `ServiceAccount`, `User` or `Group`.
    pub kind: &'static str,
    pub name: &'static str,
    /// Of a ServiceAccount: its own, else the binding's.
    pub namespace: Option<&'static str>,
}

impl Subject {
    /// The namespace and name of the ServiceAccount that it is, also when written as a User.
    pub fn account(self) -> Option<(Option<&'static str>, &'static str)> {
        if self.kind == "ServiceAccount" {
            return Some((self.namespace, self.name));
        }
        let (namespace, name) =
            self.name.strip_prefix("system:serviceaccount:")?.split_once(':')?;
        (self.kind == "User").then_some((Some(namespace), name))
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.namespace {
            Some(namespace) => write!(out, "{} {namespace}/{}", self.kind, self.name),
            None => write!(out, "{} {}", self.kind, self.name),
        }
    }
}

/// Finds the role of a binding.
pub struct Roles<'s> {
    set: &'s Set,
    by_folder: FxHashMap<Address, Object>,
}

/// Folder, kind, namespace and name.
type Address = (Option<&'static str>, &'static str, Option<&'static str>, &'static str);

impl<'s> Roles<'s> {
    pub fn new(set: &'s Set) -> Self {
        let roles = set.all("ClusterRole").chain(set.all("Role"));
        let by_folder = roles.map(|it| ((it.folder(), it.kind(), it.namespace(), it.name()), it));
        Self { set, by_folder: by_folder.collect() }
    }

    /// Its role, if the set has it. Where environments each have a copy, it is the one beside it.
    pub fn of(&self, binding: Binding) -> Option<Object> {
        let (kind, name) = (binding.role_kind(), binding.role_field().text()?);
        let namespace = match kind {
            "ClusterRole" => None,
            "Role" if !binding.is_cluster_wide() => binding.namespace(),
            _ => return None,
        };
        let beside = self.by_folder.get(&(binding.folder(), kind, namespace, name)).copied();
        beside.or_else(|| self.set.get(kind, namespace, name))
    }
}
