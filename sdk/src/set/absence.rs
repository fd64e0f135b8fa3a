//! Is it really missing? Most inputs are partial, so absence needs evidence.

use std::cell::LazyCell;

use plimsoll_abi::glob;
use rustc_hash::FxHashSet;

use super::Set;
use super::index::{Postings, hash};
use super::slips::Slips;
use crate::{Node, Object, Removal, is_placeholder};

/// A field that names another object, for [`Set::missing`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Reference {
    /// Where a finding would be.
    pub field: Node,
    /// Where the named object must be.
    pub namespace: Option<&'static str>,
    /// Its name.
    pub name: &'static str,
    is_optional: bool,
}

impl Reference {
    /// The name in `field`, in the namespace of the field's own object.
    pub fn new(field: Node) -> Self {
        let name = field.as_str().unwrap_or_default();
        Self { field, namespace: field.object().namespace(), name, is_optional: false }
    }

    /// In another namespace or, for a cluster-scoped kind, in none.
    pub fn in_namespace(self, namespace: Option<&'static str>) -> Self {
        Self { namespace, ..self }
    }

    /// With a name that is not the whole text of the field.
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// An optional reference is never missing, but shows that its object is in use.
    pub fn optional(self, is_optional: bool) -> Self {
        Self { is_optional, ..self }
    }
}

/// Something that is missing, or very likely misspelt. [`Report::absence`](crate::Report::absence)
/// reports it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Absence {
    /// The field that names or selects it.
    pub field: Node,
    /// The input is complete there. Otherwise this is only a near miss.
    pub is_certain: bool,
    /// What was probably meant, or the tombstone or Helm object that says why it is gone.
    pub near: Option<Node>,
}

impl Absence {
    pub(crate) fn hint(&self) -> Option<(Node, String)> {
        let near = self.near?;
        let (object, home) = (near.object(), self.field.object().namespace());
        let message = match object.removal() {
            Some(Removal::Tombstone) => format!("this release deletes {object}"),
            Some(Removal::Helm) => format!("Helm will remove {object}"),
            None if home.zip(object.namespace()).is_some_and(|(a, b)| a != b) => {
                format!("{object} is in another namespace")
            }
            None => format!("{object} may be what was meant"),
        };
        Some((near, message))
    }
}

impl Set {
    /// Which of these references to `Kind[.group]` are to be reported as missing.
    ///
    /// One is if the set is [complete](Self::is_complete) there, or a tombstone deletes its object.
    /// Otherwise only a near miss is: an object that nothing refers to has the name in another
    /// namespace, or a name one typing slip away. So pass every reference, those of context objects
    /// too; only those of checked objects come back. Names with `${…}`, `external` objects and
    /// what [an operator may create](Self::operator_may_create) are not missing. The summary counts
    /// the references that are left unverified.
    ///
    /// ```
    /// # use plimsoll_sdk::{prelude::*, testing::Case};
    /// /// A Certificate names an Issuer that does not exist.
    /// #[rule(severity = "error", kinds = ["Certificate", "Issuer"])]
    /// fn missing_issuer(set: &Set, report: &mut Report) {
    ///     let references = set.all("Certificate").map(|it| Reference::new(it.at("/spec/issuerRef/name")));
    ///     for (reference, absence) in set.missing("Issuer", references) {
    ///         report.absence(&absence, format!("there is no Issuer `{}`", reference.name));
    ///     }
    /// }
    ///
    /// let yaml = "{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: till},
    ///              spec: {issuerRef: {name: house-ca}}}";
    /// assert!(missing_issuer.check(yaml).is_empty());
    /// assert_eq!(Case::new(yaml).complete().check(&missing_issuer).len(), 1);
    /// ```
    #[track_caller]
    pub fn missing(
        &self,
        kind: &str,
        references: impl IntoIterator<Item = Reference>,
    ) -> Vec<(Reference, Absence)> {
        self.find_missing(kind, &references.into_iter().collect::<Vec<_>>())
    }

    #[track_caller]
    fn find_missing(&self, kind: &str, references: &[Reference]) -> Vec<(Reference, Absence)> {
        let unused = LazyCell::new(|| Unused::new(self, kind, references));
        let mut missing = Vec::new();
        for &reference in references {
            let Reference { field, namespace, name, is_optional } = reference;
            if is_optional
                || name.is_empty()
                || !field.object().is_checked()
                || self.get(kind, namespace, name).is_some()
                || self.is_external(kind, namespace, name)
            {
                continue;
            }
            if is_placeholder(name)
                || namespace.is_some_and(is_placeholder)
                || self.may_be_filled_in(kind, namespace, name)
            {
                self.count_unverified();
                continue;
            }
            let removed = self.removed(kind, namespace, name);
            let may_be_made = self.operator_may_create(namespace, name)
                && !plimsoll_abi::kinds::is_built_in_cluster_wide(kind);
            let is_certain = removed.is_some_and(|it| it.removal() == Some(Removal::Tombstone))
                || (self.is_complete(kind, namespace) && !may_be_made);
            let elsewhere = || match (is_certain, may_be_made) {
                (true, _) => self.get(kind, None, name),
                (false, false) => unused.get(None, name),
                (false, true) => None,
            };
            let near = (removed.filter(|_| is_certain))
                .or_else(|| unused.slip_from(namespace, name))
                .or_else(elsewhere);
            if is_certain || near.is_some() {
                missing
                    .push((reference, Absence { field, is_certain, near: near.map(Node::from) }));
            } else {
                self.count_unverified();
            }
        }
        missing
    }

    pub(super) fn count_unverified(&self) {
        self.input.unverified.update(|count| count + 1);
    }

    /// Whether an object with `${…}` in its name or namespace may turn out to be the one.
    fn may_be_filled_in(&self, kind: &str, namespace: Option<&str>, name: &str) -> bool {
        let group = self.group(kind);
        let unsettled = group.unsettled.get_or_init(|| {
            let is_unsettled = |it: &Object| {
                is_placeholder(it.name()) || it.namespace().is_some_and(is_placeholder)
            };
            group.objects.iter().copied().filter(is_unsettled).collect()
        });
        unsettled.iter().any(|object| {
            can_become(object.name(), name)
                && object.namespace().zip(namespace).is_none_or(|(a, b)| can_become(a, b))
        })
    }
}

/// Whether filling in the `${…}` of `template` can give `text`.
fn can_become(template: &str, text: &str) -> bool {
    match (template.split_once("${"), template.rsplit_once('}')) {
        (Some((head, _)), Some((_, tail))) => glob::matches(&format!("{head}*{tail}"), text),
        _ => template == text,
    }
}

/// The objects that no reference names.
struct Unused {
    by_name: &'static Postings,
    slips: Slips,
}

impl Unused {
    fn new(set: &Set, kind: &str, references: &[Reference]) -> Self {
        let names: FxHashSet<_> = references.iter().map(|it| (it.namespace, it.name)).collect();
        let bare_names: FxHashSet<_> = references.iter().map(|it| it.name).collect();
        // A cluster holds much that is used in ways that one rule cannot see.
        let unused = set.checked(kind).filter(|it| match it.namespace() {
            None => !bare_names.contains(it.name()),
            here => !names.contains(&(here, it.name())) && !names.contains(&(None, it.name())),
        });
        let by_name = Postings::new(&mut unused.clone().map(|it| (hash(it.name()), it)));
        let slips = Slips::new(unused.map(|it| it.name().to_owned()).collect());
        Self { by_name: Box::leak(Box::new(by_name)), slips }
    }

    fn get(&self, namespace: Option<&str>, name: &str) -> Option<Object> {
        self.by_name.get(hash(name), namespace).find(|object| object.name() == name)
    }

    fn slip_from(&self, namespace: Option<&str>, name: &str) -> Option<Object> {
        self.slips.near(name).find_map(|other| self.get(namespace, other))
    }
}
