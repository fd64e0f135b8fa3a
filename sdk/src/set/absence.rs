//! Is it really missing? Most inputs are partial, so absence needs evidence.

use std::cell::LazyCell;

use plimsoll_abi::kinds;

use super::Set;
use super::application::{Application, Ownership};
use super::names::{Names, Unsettled};
use super::namesakes::Namesakes;
use super::reference::{Purpose, Reference};
use crate::{Node, Object, Removal, is_placeholder};

/// Something that is missing, or very likely is. [`Report::absence`](crate::Report::absence)
/// reports it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Absence {
    /// The field that names or selects it.
    pub field: Node,
    /// The input is complete there, or it is a name of the release's own that nothing else would
    /// make. Otherwise this is a near miss or a presumption, or an operator might make it.
    pub is_certain: bool,
    /// The input is not complete, and nothing nearly fits. It is only that the application
    /// evidently brings such things along. Drop these where the field often names something foreign.
    pub is_presumed: bool,
    /// What was probably meant, or the tombstone or Helm object that says why it is gone.
    pub near: Option<Node>,
    /// Where it was looked for.
    pub(crate) namespace: Option<&'static str>,
    /// Its kind and name, if another set of the run could settle the matter by holding it.
    pub(crate) sought: Option<(&'static str, &'static str)>,
}

impl Absence {
    pub(crate) fn hint(&self) -> Option<(Node, String)> {
        let near = self.near?;
        let object = near.object();
        let message = match object.removal() {
            Some(Removal::Tombstone) => format!("this release deletes {object}"),
            Some(Removal::Helm) => format!("Helm will remove {object}"),
            Some(Removal::Pruned) => format!("{object} will be pruned"),
            None if self.namespace.zip(object.namespace()).is_some_and(|(a, b)| a != b) => {
                format!("{object} is in another namespace")
            }
            None if self
                .namespace
                .is_some_and(|it| Application::of(self.field.object()).hard_codes(it, object)) =>
            {
                format!("{object} goes to the namespace of the release, whichever that is")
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

/// The objects that no reference names.
#[derive(Default)]
struct Unused {
    names: Names,
    namesakes: Namesakes,
}

/// Of these kinds, an unused object whose name differs by a word was likely meant. Unused roles and
/// Secrets with like names are common in healthy releases.
const MISWORDED: [&str; 5] =
    ["ConfigMap", "PersistentVolumeClaim", "Service", "ServiceAccount", kinds::WORKLOADS];

impl Set {
    /// Which of these references to `Kind[.group]` are to be reported as missing.
    ///
    /// One is if the set is [complete](Self::is_complete) there, or a tombstone deletes its object.
    /// Otherwise a name is that its chart or Kustomization evidently makes itself, and so is a near
    /// miss: an object that nothing refers to has the name in another namespace, or a name one typing
    /// slip or a word away. So pass every reference, those of [nearby](Self::nearby) context too, and
    /// of all context that names no namespace; only those of checked objects come back, in order. Names with `${…}`, `external` objects and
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
            if purpose != Purpose::Needs || name.is_empty() || !field.object().is_checked() {
                continue;
            }
            if let Some(found) = self.get(kind, namespace, name) {
                missing.extend(misplaced(reference, found).map(|it| (reference, it)));
                continue;
            }
            if created.get(namespace, name).is_some() || self.is_external(kind, namespace, name) {
                continue;
            }
            let is_open = is_placeholder(name)
                || namespace.is_some_and(is_placeholder)
                || unsettled.may_become(namespace, name);
            match (!is_open).then(|| self.weigh(kind, reference, &|| &*unused)).flatten() {
                Some(absence) => missing.push((reference, absence)),
                None => self.leave_unverified(field, format!("names {} `{name}`", bare(kind))),
            }
        }
        missing
    }

    /// What is known about an object that the set does not have.
    fn weigh<'n>(
        &self,
        kind: &str,
        reference: Reference,
        unused: &dyn Fn() -> &'n Unused,
    ) -> Option<Absence> {
        let Reference { field, namespace, name, .. } = reference;
        let removed = self.removed(kind, namespace, name);
        let is_deleted = removed.is_some_and(|it| it.removal() == Some(Removal::Tombstone));
        let made = if is_deleted { Made::No } else { self.made(kind, namespace, name) };
        if made == Made::Likely {
            return None;
        }
        let application = Application::of(field.object());
        let is_related = |near: &Node| application.is_related_to(near.object());
        let slip = || unused().names.slip_from(namespace, name).filter(is_related);
        let elsewhere = || self.get(kind, None, name);
        let is_settled = is_deleted
            || self.run().is_complete()
            || self.run().has_cluster()
            || field.object().is_release_name(name);
        let sought = || (!is_settled).then(|| (&*bare(kind).to_owned().leak(), name));
        let absence = |is_certain, is_presumed, near| {
            Some(Absence { field, is_certain, is_presumed, near, namespace, sought: sought() })
        };

        if is_deleted || self.is_complete(kind, namespace) {
            let near =
                removed.map(Node::from).or_else(slip).or_else(|| elsewhere().map(Node::from));
            let is_in_doubt = near.is_none() && self.is_in_doubt(kind, namespace);
            let near = near.or_else(|| unused().namesakes.longer_or_shorter(reference));
            return absence(made == Made::No && !is_in_doubt, false, near);
        }
        let close = (slip().or_else(|| unused().names.get(None, name).filter(is_related)))
            .or_else(|| self.of_other_scope(kind, namespace, name).filter(is_related));
        if application.is_supplied(name) {
            return close.and_then(|near| absence(false, false, Some(near)));
        }

        let sort = if self.is_workload_kind(kind) { kinds::WORKLOADS } else { bare(kind) };
        // Secrets are often copied between namespaces, generated, or made by hand.
        let is_secret = sort == "Secret";
        let beside =
            || elsewhere().filter(|it| application.is_rendered() && application.holds(*it));
        let close = (close.or_else(|| unused().namesakes.longer_or_shorter(reference)))
            .or_else(|| beside().filter(|_| !is_secret).map(Node::from));
        let is_often_misworded = application.is_chart() || MISWORDED.contains(&sort);
        let near = close.or_else(|| {
            let wanted =
                Some(reference).filter(|_| is_often_misworded && !application.writes(sort))?;
            unused().namesakes.reworded(wanted, application.is_chart())
        });
        let ownership = application.ownership(sort, namespace, name);
        let may_be_generated = is_secret && application.writes(sort);
        if near.is_none() && (ownership == Ownership::Unknown || may_be_generated) {
            return None;
        }
        // Users do make accounts, claims and configuration for a chart, under the name that it expects.
        let is_certain = ownership == Ownership::Evident
            && made == Made::No
            && !application.writes(sort)
            && !is_secret
            && (close.is_some() || matches!(sort, "Service" | kinds::WORKLOADS));
        absence(is_certain, !is_certain && near.is_none(), removed.map(Node::from).or(near))
    }

    /// A ClusterIssuer for an Issuer, a Role for a ClusterRole, and so on.
    fn of_other_scope(&self, kind: &str, namespace: Option<&str>, name: &str) -> Option<Node> {
        let other = kind.strip_prefix("Cluster").map_or(["Cluster", kind].concat(), str::to_owned);
        let found =
            (!other.is_empty() && self.reads(&other)).then(|| self.get(&other, namespace, name));
        found.flatten().filter(|it| it.is_checked()).map(Node::from)
    }

    fn made(&self, kind: &str, namespace: Option<&str>, name: &str) -> Made {
        // A Flux source mostly has the name of the HelmRelease that needs it, and that makes none.
        let is_never_made =
            kinds::is_built_in_cluster_wide(kind) || kind.ends_with(".source.toolkit.fluxcd.io");
        if is_never_made || !self.operator_may_create(namespace, name) {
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

    /// Counts a reference that could be neither found nor shown to be missing, as [`Self::missing`]
    /// does. `--verbose` lists it as the field's object and then `message`, such as "names Secret `a`".
    pub fn leave_unverified(&self, field: Node, message: String) {
        self.input.unverified.borrow_mut().push((field, message));
    }

    fn unsettled(&self, kind: &str, references: &[Reference]) -> Unsettled {
        let mut unsettled = Unsettled::default();
        for object in &self.group(kind).objects {
            unsettled.offer(object.namespace(), object.name(), object.node());
        }
        for created in references.iter().filter(|it| it.purpose == Purpose::Creates) {
            unsettled.offer(created.namespace, created.name, created.field);
        }
        unsettled
    }

    /// What no reference names. Context is left out: a cluster holds much that is used in ways that
    /// one rule cannot see.
    fn unused(&self, kind: &str, references: &[Reference]) -> Unused {
        let used = names_in(references, |it| it != Purpose::Creates);
        let mut unused = Unused::default();
        let objects = self.checked(kind).map(|it| Reference::new(it.into()));
        let created = references.iter().filter(|it| it.purpose == Purpose::Creates).copied();
        for named @ Reference { field, namespace, name, .. } in objects.chain(created) {
            if !name.is_empty()
                && field.object().is_checked()
                && used.get(namespace, name).is_none()
            {
                unused.names.insert(namespace, name, field);
                unused.namesakes.insert(named);
            }
        }
        unused
    }
}

/// The reference holds only if its chart happens to be installed in the namespace that it spells out.
fn misplaced(Reference { field, namespace, .. }: Reference, found: Object) -> Option<Absence> {
    let is_misplaced = found.namespace().is_none()
        && namespace.is_some_and(|it| Application::of(field.object()).hard_codes(it, found));
    let near = is_misplaced.then(|| Some(found.into()))?;
    Some(Absence { field, is_certain: false, is_presumed: false, near, namespace, sought: None })
}

fn bare(kind: &str) -> &str {
    kind.split('.').next().unwrap_or(kind)
}

fn names_in(references: &[Reference], counts: fn(Purpose) -> bool) -> Names {
    let mut names = Names::default();
    for reference in references.iter().filter(|it| counts(it.purpose)) {
        names.insert(reference.namespace, reference.name, reference.field);
    }
    names
}
