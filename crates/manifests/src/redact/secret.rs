//! What counts as a Secret, and which of its fields hold its values.

use crate::tree::{Node, Tree};

/// Stands for a Secret's value, in objects and in excerpts.
pub const REDACTED: &str = "<redacted>";

pub(crate) const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// Annotations in which other tools keep a copy of the object or of its token.
pub(crate) const COPIES: [&str; 4] = [
    "banzaicloud.com/last-applied",
    "kapp.k14s.io/original",
    "objectset.rio.cattle.io/applied",
    "openshift.io/token-secret.value",
];

/// Whether a `kind` is meant to be `Secret`. A slip in it leaves the values no less secret.
pub fn names_secret(kind: &str) -> bool {
    kind.eq_ignore_ascii_case("Secret")
}

/// The server refuses `stringdata` and `binaryData`, but what they hold is no less secret.
pub fn holds_secret_values(key: &str) -> bool {
    ["data", "stringData", "binaryData"].iter().any(|field| field.eq_ignore_ascii_case(key))
}

/// An overridden `kind` counts: a forgotten `---` runs a Secret into the next object.
pub(crate) fn is_secret(tree: &Tree, map: &Node) -> bool {
    tree.written_members(map).iter().any(|field| is_kind_secret(tree, field))
}

/// Whether this field is `kind: Secret`.
#[inline]
pub(crate) fn is_kind_secret(tree: &Tree, field: &Node) -> bool {
    tree.has_key(field, "kind") && tree.as_str(field).is_some_and(names_secret)
}

pub(crate) fn is_sops_encrypted(text: &str) -> bool {
    text.starts_with("ENC[") && text.contains(",data:")
}
