//! A field that names another object.

use super::Set;
use super::index::hash;
use crate::{Node, Object};

/// With more candidates than this, a name does not say which object it means.
const MOST_CANDIDATES: usize = 32;

/// A field that names another object, for [`Set::missing`] and [`Set::resolve`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Reference {
    /// Where a finding would be.
    pub field: Node,
    /// Where the named object must be.
    pub namespace: Option<&'static str>,
    /// Its name.
    pub name: &'static str,
    pub(super) purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Needs,
    Mentions,
    Creates,
}

impl Reference {
    /// The name in `field`, in the namespace of the field's own object.
    pub fn new(field: Node) -> Self {
        let name = field.as_str().unwrap_or_default();
        Self { field, namespace: field.object().namespace(), name, purpose: Purpose::Needs }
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
        Self { purpose: if is_optional { Purpose::Mentions } else { Purpose::Needs }, ..self }
    }

    /// The field makes a controller create the object, as a Certificate's `secretName` does. The
    /// other references may then rely on it.
    pub fn creates(self) -> Self {
        Self { purpose: Purpose::Creates, ..self }
    }
}

impl Set {
    /// The objects of `Kind[.group]` that a reference may mean. There are several if they are
    /// variants, or if there is no namespace to go by.
    ///
    /// Where each environment has a folder with its own copy, only the copies beside the reference
    /// count. A name that fits more than 32 objects even so gives none.
    #[track_caller]
    pub fn resolve(&self, kind: &str, reference: Reference) -> Vec<Object> {
        let Reference { field, namespace, name, .. } = reference;
        let mut found: Vec<_> =
            self.get_all(kind, namespace, name).take(MOST_CANDIDATES + 1).collect();
        if found.len() > 1 {
            let folder = field.object().folder();
            let beside = self.group(kind).by_folder().get(hash((folder, name)), namespace);
            let beside = beside.filter(|it| it.name() == name && it.folder() == folder);
            let beside: Vec<_> = beside.take(MOST_CANDIDATES + 1).collect();
            if !beside.is_empty() {
                found = beside;
            }
        }
        if found.len() > MOST_CANDIDATES { Vec::new() } else { found }
    }
}
