//! Rewrites an object into what policies see: no bookkeeping, and no Secret's value.

use super::tree::{Node, Tree, Value};

/// Stands for a Secret's value, in objects and in excerpts.
pub const REDACTED: &str = "<redacted>";

const REDACTED_SOPS: &str = "<redacted:sops>";

pub(super) const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// Annotations in which other tools keep a copy of the object or of its token.
pub(super) const COPIES: [&str; 4] = [
    "banzaicloud.com/last-applied",
    "kapp.k14s.io/original",
    "objectset.rio.cattle.io/applied",
    "openshift.io/token-secret.value",
];

pub(super) fn object(tree: &mut Tree, object: Node) -> Node {
    let is_secret = is_secret(tree, &object);
    let has_bookkeeping = tree.get(&object, "metadata").is_some_and(|metadata| {
        let annotations = tree.get(&metadata, "annotations").unwrap_or_default();
        tree.get(&metadata, "managedFields").or(tree.get(&annotations, LAST_APPLIED)).is_some()
    });
    if !is_secret && !has_bookkeeping {
        return object;
    }
    tree.edit(object, |tree, fields| {
        for field in fields {
            if tree.has_key(field, "metadata") && field.is_map() {
                *field = metadata(tree, *field, is_secret);
            } else if is_secret && holds_values(tree.text(field.key)) {
                *field = redact_values(tree, *field);
            }
        }
    })
}

/// An overridden `kind` counts: a forgotten `---` runs a Secret into the next object.
pub(super) fn is_secret(tree: &Tree, map: &Node) -> bool {
    tree.written_members(map).iter().any(|entry| says_secret(tree, entry))
}

#[inline]
pub(super) fn says_secret(tree: &Tree, entry: &Node) -> bool {
    tree.has_key(entry, "kind")
        && tree.as_str(entry).is_some_and(|kind| kind.eq_ignore_ascii_case("Secret"))
}

/// The server refuses `stringdata` and `binaryData`, but what they hold is no less secret.
pub(super) fn holds_values(key: &str) -> bool {
    ["data", "stringData", "binaryData"].iter().any(|field| field.eq_ignore_ascii_case(key))
}

pub(super) fn is_sops_encrypted(text: &str) -> bool {
    text.starts_with("ENC[") && text.contains(",data:")
}

fn metadata(tree: &mut Tree, metadata: Node, is_secret: bool) -> Node {
    tree.edit(metadata, |tree, fields| {
        fields.retain(|field| !tree.has_key(field, "managedFields"));
        for field in fields {
            if tree.has_key(field, "annotations") && field.is_map() {
                *field = annotations(tree, *field, is_secret);
            } else if is_secret && holds_values(tree.text(field.key)) {
                *field = redact_values(tree, *field);
            }
        }
    })
}

fn annotations(tree: &mut Tree, annotations: Node, is_secret: bool) -> Node {
    tree.edit(annotations, |tree, entries| {
        entries.retain(|entry| !tree.has_key(entry, LAST_APPLIED));
        for entry in entries {
            if is_secret && COPIES.contains(&tree.text(entry.key)) {
                *entry = redact(tree, *entry);
            }
        }
    })
}

fn redact_values(tree: &mut Tree, data: Node) -> Node {
    if !data.is_map() {
        return redact(tree, data);
    }
    tree.edit(data, |tree, entries| {
        entries.iter_mut().for_each(|entry| *entry = redact(tree, *entry))
    })
}

fn redact(tree: &mut Tree, node: Node) -> Node {
    let stand_in = match (node.value, tree.as_str(&node)) {
        (Value::Null, _) | (_, Some("")) => return node,
        // A snapshot is read again, and must not change.
        (_, Some(text)) if is_sops_encrypted(text) || text == REDACTED_SOPS => REDACTED_SOPS,
        _ => REDACTED,
    };
    Node { value: Value::Str(tree.make_text(stand_in)), ..node }
}
