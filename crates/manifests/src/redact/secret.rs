//! What counts as a Secret, and which of its fields hold its values.

use std::sync::LazyLock;

use memchr::memmem::Finder;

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

/// The fields of a Secret that hold none of its values.
const OPEN_FIELDS: [&str; 6] = ["apiVersion", "kind", "metadata", "type", "immutable", "sops"];

const METADATA_FIELDS: [&str; 15] = [
    "annotations",
    "creationTimestamp",
    "deletionGracePeriodSeconds",
    "deletionTimestamp",
    "finalizers",
    "generateName",
    "generation",
    "labels",
    "managedFields",
    "name",
    "namespace",
    "ownerReferences",
    "resourceVersion",
    "selfLink",
    "uid",
];

/// Whether a `kind` is meant to be `Secret`. A slip in it leaves the values no less secret.
pub fn names_secret(kind: &str) -> bool {
    kind.len().abs_diff("secret".len()) <= 1
        && strsim::osa_distance(&kind.to_ascii_lowercase(), "secret") <= 1
}

/// The server refuses `stringdata` and `binaryData`, but what they hold is no less secret.
pub fn holds_secret_values(key: &str) -> bool {
    ["data", "stringData", "binaryData"].iter().any(|field| field.eq_ignore_ascii_case(key))
}

/// Whether a mapping of kind Secret is the core object. Others refer to one, or are custom resources.
pub(crate) fn is_whole(tree: &Tree, secret: &Node) -> bool {
    tree.get_str(secret, "kind").is_some_and(names_secret)
        && tree.get(secret, "metadata").is_some()
        && tree.get_str(secret, "apiVersion").is_none_or(|version| !version.contains('.'))
}

/// In a whole Secret any unknown field may be a value, misspelt or wrongly indented.
pub(crate) fn is_value_field(key: &str, is_whole: bool) -> bool {
    holds_secret_values(key) || is_whole && !OPEN_FIELDS.contains(&key)
}

/// As [`is_value_field`], for a field of a Secret's `metadata`.
pub(crate) fn is_value_field_of_metadata(key: &str, is_whole: bool) -> bool {
    holds_secret_values(key) || is_whole && !METADATA_FIELDS.contains(&key)
}

/// A quick test that spares most documents the search for Secrets in their strings.
pub(crate) fn is_mentioned_in(text: &str) -> bool {
    static FINDER: LazyLock<Finder> = LazyLock::new(|| Finder::new("Secret"));
    FINDER.find(text.as_bytes()).is_some()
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

/// As in `{key:pass}` and `{key: pa,ss}`, where YAML sees a key without a value.
pub(crate) fn is_value_read_as_key(text: &str, entry: &Node) -> bool {
    let (at, value) = (entry.at as usize, entry.range());
    value.is_empty()
        && text[value.end..].trim_ascii_start().starts_with([',', '}'])
        && !text[at.min(value.end)..value.end].trim_ascii_end().ends_with(':')
}

pub(crate) fn is_sops_encrypted(text: &str) -> bool {
    text.starts_with("ENC[") && text.contains(",data:")
}
