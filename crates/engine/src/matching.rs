//! Whether an object fits a rule's `match` or a waiver's selectors, or whether the input cannot tell.

use std::collections::HashMap;
use std::sync::OnceLock;

use plimsoll_abi::indexed::Value;
use plimsoll_abi::placeholder::{is_placeholder, literal_parts};
use plimsoll_abi::{glob, kinds};
use plimsoll_manifests::Object;
use plimsoll_release::{Entry, ObjectSet};

use crate::config::label_selector::{Requirement, Test};
use crate::config::{LabelSelector, Match};

/// The server gives every Namespace its name in this label.
const NAME_LABEL: &str = "kubernetes.io/metadata.name";
/// Stands for what the input does not say.
const UNKNOWN: &str = "${?}";

/// Of several conditions that must all hold, the least counts.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    /// Why the input cannot tell.
    Unknown(String),
    Yes,
}

impl Fit {
    fn of(answer: Option<bool>, why_unknown: impl FnOnce() -> String) -> Self {
        match answer {
            Some(true) => Self::Yes,
            Some(false) => Self::No,
            None => Self::Unknown(why_unknown()),
        }
    }
}

/// Answers for the objects of one set.
pub struct Matcher<'a> {
    set_name: Option<&'a str>,
    entries: &'a [Entry<'a>],
    /// For enforced rules: see [`Selection::trusted_sets`](crate::Selection::trusted_sets).
    trusted_sets: Option<&'a [String]>,
    /// The Namespaces by name. A set may hold variants of one.
    namespaces: OnceLock<HashMap<&'a str, Vec<&'a Entry<'a>>>>,
}

impl<'a> Matcher<'a> {
    pub fn new(set_name: Option<&'a str>, objects: &'a ObjectSet<'a>) -> Self {
        Self {
            set_name,
            entries: &objects.entries,
            trusted_sets: None,
            namespaces: OnceLock::new(),
        }
    }

    pub fn for_enforced_rules(self, trusted_sets: &'a [String]) -> Self {
        Self { trusted_sets: Some(trusted_sets), ..self }
    }

    pub fn is_for_enforced_rules(&self) -> bool {
        self.trusted_sets.is_some()
    }

    pub fn fit(&self, wanted: &Match, entry: &Entry) -> Fit {
        let namespace = namespace_of(entry);
        let is_kind = |pattern: &String| {
            pattern == kinds::WORKLOADS && entry.template.is_some()
                || glob::names_kind(pattern, (entry.group, entry.kind))
        };
        let name = |globs: &[String]| {
            let generated = entry.object.json().at("/metadata/generateName").as_str();
            let generated = format!("{}{UNKNOWN}", generated.unwrap_or_default());
            let name = entry.object.name().unwrap_or(&generated);
            Fit::of(is_among(globs, name), || "its name is set later".into())
        };
        let in_namespaces =
            |globs: &[String]| namespace.map_or(Some(false), |it| is_among(globs, it));
        let why = || why_no_namespace(entry);
        let fits = [
            listed(&wanted.kinds).map(|it| Fit::of(Some(it.iter().any(is_kind)), String::new)),
            listed(&wanted.names).map(name),
            listed(&wanted.namespaces).map(|it| Fit::of(in_namespaces(it), why)),
            listed(&wanted.exclude_namespaces)
                .map(|it| Fit::of(in_namespaces(it).map(|is_in| !is_in), why)),
            listed(&wanted.targets).map(|it| self.target_fit(it)),
            wanted.labels.as_ref().map(|it| labels_fit(it, entry.object)),
            wanted.namespace_labels.as_ref().map(|it| self.namespace_labels_fit(it, entry)),
        ];
        fits.into_iter().flatten().min().unwrap_or(Fit::Yes)
    }

    fn target_fit(&self, globs: &[String]) -> Fit {
        let is_in = |globs: &[String]| globs.iter().any(|it| names_set(it, self.set_name));
        let is_trusted = self.trusted_sets.is_none_or(is_in);
        let answer = Some(is_in(globs)).filter(|fits| *fits || is_trusted);
        Fit::of(answer, || "its set is no target of the enforced file".into())
    }

    pub fn namespace_labels_fit(&self, selector: &LabelSelector, entry: &Entry) -> Fit {
        let Some(name) = namespace_of(entry) else {
            return if selector.is_empty() { Fit::Yes } else { Fit::No };
        };
        let own = [entry];
        let variants = match is_namespace(entry) {
            true => &own[..],
            false => self.namespaces().get(name).map_or(&[][..], Vec::as_slice),
        };
        let fit_of = |namespace: Option<&Object>| {
            let fit = |requirement: &Requirement| match namespace {
                _ if requirement.key == NAME_LABEL => {
                    Fit::of(accepts(&requirement.test, Some(name)), || why_no_namespace(entry))
                }
                Some(namespace) => label_fit(requirement, namespace),
                None if is_placeholder(name) => Fit::Unknown(why_no_namespace(entry)),
                None => Fit::Unknown(format!("the Namespace `{name}` is not in the input")),
            };
            selector.requirements.iter().map(fit).min().unwrap_or(Fit::Yes)
        };
        let mut fits = Vec::from_iter(variants.iter().map(|it| fit_of(Some(it.object))));
        if self.is_for_enforced_rules() {
            // A repository cannot leave an enforced rule's reach by relabelling its Namespace.
            let replaced = variants.iter().filter_map(|it| it.previous());
            fits.extend(replaced.map(|at| fit_of(Some(self.entries[at].object))));
        }
        match (fits.iter().min(), fits.iter().max()) {
            (Some(least), Some(most)) if least == most => most.clone(),
            (_, Some(Fit::Yes)) if self.is_for_enforced_rules() => Fit::Yes,
            (Some(_), _) => {
                Fit::Unknown(format!("the input has several Namespaces `{name}`, which differ"))
            }
            (None, _) => fit_of(None),
        }
    }

    fn namespaces(&self) -> &HashMap<&'a str, Vec<&'a Entry<'a>>> {
        self.namespaces.get_or_init(|| {
            let mut by_name = HashMap::<_, Vec<_>>::new();
            for entry in self.entries.iter().filter(|it| is_namespace(it) && it.stays()) {
                by_name.entry(entry.object.name().unwrap_or_default()).or_default().push(entry);
            }
            by_name
        })
    }
}

/// Whether a glob names a set, or the target that it belongs to: `each` and `each-values` name
/// theirs `target:variant`.
pub fn names_set(pattern: &str, set: Option<&str>) -> bool {
    let target = set.and_then(|set| set.split(':').next());
    [set, target].into_iter().flatten().any(|name| glob::matches(pattern, name))
}

pub fn labels_fit(selector: &LabelSelector, object: &Object) -> Fit {
    selector.requirements.iter().map(|it| label_fit(it, object)).min().unwrap_or(Fit::Yes)
}

fn label_fit(Requirement { key, test }: &Requirement, object: &Object) -> Fit {
    let labels = object.json().at("/metadata/labels");
    let text = match labels.get(key).value() {
        _ if labels.as_str().is_some() => None,
        Value::Null => Some(None),
        Value::Str(text) => Some(Some(text.to_owned())),
        // YAML read it as a number or a boolean, which is a fault of its own.
        _ => Some(serde_json::to_string(&labels.get(key)).ok()),
    };
    let answer = text.and_then(|text| accepts(test, text.as_deref()));
    Fit::of(answer, || format!("the label `{key}` of the {} is set later", object.kind()))
}

fn accepts(test: &Test, value: Option<&str>) -> Option<bool> {
    match (test, value.filter(|it| is_placeholder(it))) {
        (Test::In(values), Some(open)) => is_among(values, open),
        (Test::NotIn(values), Some(open)) => is_among(values, open).map(|is_in| !is_in),
        (Test::Above(_) | Test::Below(_), Some(_)) => None,
        _ => Some(test.accepts(value)),
    }
}

/// `None` if that depends on what a placeholder in `text` becomes.
fn is_among(globs: &[String], text: &str) -> Option<bool> {
    if !is_placeholder(text) {
        return Some(globs.iter().any(|it| glob::matches(it, text)));
    }
    let parts = Vec::from_iter(literal_parts(text));
    let (head, tail, sample) = (parts[0], parts[parts.len() - 1], parts.join("\0"));
    let may_match = |pattern: &String| {
        let start = pattern.split(['*', '?']).next().unwrap_or_default();
        let end = pattern.rsplit(['*', '?']).next().unwrap_or_default();
        let is_open = start.len() < pattern.len();
        (start.starts_with(head) || is_open && head.starts_with(start))
            && (end.ends_with(tail) || is_open && tail.ends_with(end))
    };
    match globs.iter().any(|it| !it.contains('?') && glob::matches(it, &sample)) {
        true => Some(true),
        false => (!globs.iter().any(may_match)).then_some(false),
    }
}

fn listed(globs: &Option<Vec<String>>) -> Option<&[String]> {
    globs.as_deref().filter(|it| !it.is_empty())
}

/// `None` for an object that is in none.
fn namespace_of<'e>(entry: &Entry<'e>) -> Option<&'e str> {
    if is_namespace(entry) {
        return Some(entry.object.name().unwrap_or(UNKNOWN));
    }
    (!entry.is_cluster_scoped()).then(|| entry.namespace.unwrap_or(UNKNOWN))
}

fn why_no_namespace(entry: &Entry) -> String {
    match namespace_of(entry) {
        Some(UNKNOWN) => "it names no namespace".into(),
        _ => "its namespace is set later".into(),
    }
}

fn is_namespace(entry: &Entry) -> bool {
    (entry.group, entry.kind) == ("", "Namespace")
}
