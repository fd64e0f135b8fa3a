//! What a role's rules allow, and whom a binding gives which role.

use std::fmt;
use std::ops::Deref;

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

use crate::nearest::Nearest;

/// The cluster's own roles aggregate three deep.
const DEEPEST_AGGREGATION: usize = 8;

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

    /// Those that are [nearby](Set::nearby).
    pub fn nearby(set: &Set) -> impl Iterator<Item = Binding> + Clone + use<> {
        set.nearby("ClusterRoleBinding").chain(set.nearby("RoleBinding")).map(Binding)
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

/// For each of `N` questions about a rule, the first rule that says yes.
pub type Matches<const N: usize> = [Option<Node>; N];

/// Asks questions about the rules of roles. Many bindings may share a role, so each is read once.
pub struct RuleSearch<'s, const N: usize> {
    set: &'s Set,
    roles: Nearest<'s>,
    ask: fn(Node) -> [bool; N],
    by_role: FxHashMap<Object, Matches<N>>,
    by_selector: FxHashMap<String, Matches<N>>,
}

impl<'s, const N: usize> RuleSearch<'s, N> {
    pub fn new(set: &'s Set, ask: fn(Node) -> [bool; N]) -> Self {
        let roles = Nearest::new(set, &["ClusterRole", "Role"]);
        Self { set, roles, ask, by_role: FxHashMap::default(), by_selector: FxHashMap::default() }
    }

    /// Searches a binding's role, and the roles that it aggregates. `None` if the set lacks it.
    pub fn of(&mut self, binding: Binding) -> Option<Matches<N>> {
        let (kind, name) = (binding.role_kind(), binding.role_field().text()?);
        let namespace = match kind {
            "ClusterRole" => None,
            "Role" if !binding.is_cluster_wide() => binding.namespace(),
            _ => return None,
        };
        Some(self.of_role(self.roles.get(*binding, kind, namespace, name)?, 0))
    }

    fn of_role(&mut self, role: Object, depth: usize) -> Matches<N> {
        if let Some(known) = self.by_role.get(&role) {
            return *known;
        }
        let mut matches = [None; N];
        for rule in role.get("rules").items() {
            fill(&mut matches, (self.ask)(rule).map(|yes| yes.then_some(rule)));
        }
        if depth < DEEPEST_AGGREGATION {
            for selector in role.at("/aggregationRule/clusterRoleSelectors").items() {
                fill(&mut matches, self.of_selector(selector, depth + 1));
            }
        }
        self.by_role.insert(role, matches);
        matches
    }

    fn of_selector(&mut self, selector: Node, depth: usize) -> Matches<N> {
        let text = selector.to_string();
        if let Some(known) = self.by_selector.get(&text) {
            return *known;
        }
        // Roles may select one another.
        let mut matches = [None; N];
        self.by_selector.insert(text.clone(), matches);
        for role in self.set.select("ClusterRole", None, &Selector::new(selector)) {
            fill(&mut matches, self.of_role(role, depth));
        }
        self.by_selector.insert(text, matches);
        matches
    }
}

fn fill<const N: usize>(matches: &mut Matches<N>, more: Matches<N>) {
    for (first, later) in matches.iter_mut().zip(more) {
        *first = first.or(later);
    }
}
