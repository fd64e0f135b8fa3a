//! Is it really missing? Most inputs are partial, so absence needs evidence.

use std::cell::LazyCell;

use plimsoll_abi::kinds;

use super::Set;
use super::names::{Names, Unsettled};
use super::reference::{Purpose, Reference};
use crate::{Node, Removal, is_placeholder};

/// Something that is missing, or very likely is. [`Report::absence`](crate::Report::absence)
/// reports it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Absence {
    /// The field that names or selects it.
    pub field: Node,
    /// The input is complete there. Otherwise this is a near miss, or an operator might make it.
    pub is_certain: bool,
    /// What was probably meant, or the tombstone or Helm object that says why it is gone.
    pub near: Option<Node>,
    /// Where it was looked for.
    pub(super) namespace: Option<&'static str>,
}

impl Absence {
    pub(crate) fn hint(&self) -> Option<(Node, String)> {
        let near = self.near?;
        let object = near.object();
        let message = match object.removal() {
            Some(Removal::Tombstone) => format!("this release deletes {object}"),
            Some(Removal::Helm) => format!("Helm will remove {object}"),
            None if self.namespace.zip(object.namespace()).is_some_and(|(a, b)| a != b) => {
                format!("{object} is in another namespace")
            }
            None => format!("{object} may be what was meant"),
        };
        Some((near, message))
    }
}

/// Whether an operator makes an object that is not in the set.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Made {
    No,
    Conceivably,
    Likely,
}

impl Set {
    /// Which of these references to `Kind[.group]` are to be reported as missing.
    ///
    /// One is if the set is [complete](Self::is_complete) there, or a tombstone deletes its object.
    /// Otherwise only a near miss is: an object that nothing refers to has the name in another
    /// namespace, or a name one typing slip away. So pass every reference, those of context objects
    /// too; only those of checked objects come back, in order. Names with `${…}`, `external` objects and
    /// what [an operator may create](Self::operator_may_create) are not missing, though a Role, or
    /// a ConfigMap whose name does not start with the resource's, is then only not certain. So is a
    /// Service or Secret with no near miss, where an account of the release may create one. The
    /// summary counts the references that are left unverified.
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
        let created = LazyCell::new(|| names_in(references, |it| it == Purpose::Creates));
        let unsettled = LazyCell::new(|| self.unsettled(kind, references));
        let unused = LazyCell::new(|| self.unused(kind, references));
        let mut missing = Vec::new();
        for &reference in references {
            let Reference { field, namespace, name, purpose } = reference;
            if purpose != Purpose::Needs
                || name.is_empty()
                || !field.object().is_checked()
                || self.get(kind, namespace, name).is_some()
                || created.get(namespace, name).is_some()
                || self.is_external(kind, namespace, name)
            {
                continue;
            }
            let is_open = is_placeholder(name)
                || namespace.is_some_and(is_placeholder)
                || unsettled.may_become(namespace, name);
            match (!is_open).then(|| self.weigh(kind, reference, &|| &*unused)).flatten() {
                Some(absence) => missing.push((reference, absence)),
                None => self.count_unverified(),
            }
        }
        missing
    }

    /// What is known about an object that the set does not have.
    fn weigh<'n>(
        &self,
        kind: &str,
        Reference { field, namespace, name, .. }: Reference,
        unused: &dyn Fn() -> &'n Names,
    ) -> Option<Absence> {
        let removed = self.removed(kind, namespace, name);
        let is_deleted = removed.is_some_and(|it| it.removal() == Some(Removal::Tombstone));
        let made = if is_deleted { Made::No } else { self.made(kind, namespace, name) };
        if made == Made::Likely {
            return None;
        }
        let slip = || unused().slip_from(namespace, name);
        if is_deleted || self.is_complete(kind, namespace) {
            let elsewhere = || self.get(kind, None, name).map(Node::from);
            let near = removed.map(Node::from).or_else(slip).or_else(elsewhere);
            let is_in_doubt = near.is_none() && self.is_in_doubt(kind, namespace);
            let is_certain = made == Made::No && !is_in_doubt;
            return Some(Absence { field, is_certain, near, namespace });
        }
        let near = slip().or_else(|| unused().get(None, name))?;
        Some(Absence { field, is_certain: false, near: Some(near), namespace })
    }

    fn made(&self, kind: &str, namespace: Option<&str>, name: &str) -> Made {
        if kinds::is_built_in_cluster_wide(kind) || !self.operator_may_create(namespace, name) {
            return Made::No;
        }
        // Operators bind the Roles that they make themselves, and start the name of a ConfigMap
        // with that of its resource. Any other likeness is mostly a shared product name.
        match kind.split('.').next() {
            Some("Role") => Made::Conceivably,
            Some("ConfigMap") if !self.starts_with_custom_resource(namespace, name) => {
                Made::Conceivably
            }
            _ => Made::Likely,
        }
    }

    pub(super) fn count_unverified(&self) {
        self.input.unverified.update(|count| count + 1);
    }

    fn unsettled(&self, kind: &str, references: &[Reference]) -> Unsettled {
        let mut unsettled = Unsettled::default();
        for object in self.all(kind) {
            unsettled.offer(object.namespace(), object.name(), object.node());
        }
        for created in references.iter().filter(|it| it.purpose == Purpose::Creates) {
            unsettled.offer(created.namespace, created.name, created.field);
        }
        unsettled
    }

    /// What no reference names. Context is left out: a cluster holds much that is used in ways that
    /// one rule cannot see.
    fn unused(&self, kind: &str, references: &[Reference]) -> Names {
        let used = names_in(references, |it| it != Purpose::Creates);
        let mut unused = Names::default();
        let objects = self.checked(kind).map(|it| Reference::new(it.into()));
        let created = references.iter().filter(|it| it.purpose == Purpose::Creates).copied();
        for Reference { field, namespace, name, .. } in objects.chain(created) {
            if !name.is_empty()
                && field.object().is_checked()
                && used.get(namespace, name).is_none()
            {
                unused.insert(namespace, name, field);
            }
        }
        unused
    }
}

fn names_in(references: &[Reference], counts: fn(Purpose) -> bool) -> Names {
    let mut names = Names::default();
    for reference in references.iter().filter(|it| counts(it.purpose)) {
        names.insert(reference.namespace, reference.name, reference.field);
    }
    names
}
