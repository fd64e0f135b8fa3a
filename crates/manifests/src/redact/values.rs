//! Rewrites an object into what policies see: no bookkeeping, and no Secret's value.

use super::secret::{
    COPIES, LAST_APPLIED, REDACTED, holds_secret_values, is_secret, is_sops_encrypted,
};
use crate::tree::{Node, Tree, Value};

const REDACTED_SOPS: &str = "<redacted:sops>";

pub(crate) fn normalize(tree: &mut Tree, object: Node) -> Node {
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
            } else if is_secret && holds_secret_values(tree.text(field.key)) {
                *field = redact_values(tree, *field);
            }
        }
    })
}

fn metadata(tree: &mut Tree, metadata: Node, is_secret: bool) -> Node {
    tree.edit(metadata, |tree, fields| {
        fields.retain(|field| !tree.has_key(field, "managedFields"));
        for field in fields {
            if tree.has_key(field, "annotations") && field.is_map() {
                *field = annotations(tree, *field, is_secret);
            } else if is_secret && holds_secret_values(tree.text(field.key)) {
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
