//! Rewrites an object into what policies see: no bookkeeping, and no Secret's value.

use super::in_text;
use super::secret::{self, COPIES, LAST_APPLIED, REDACTED, is_secret, is_sops_encrypted};
use crate::tree::{Node, Tree, Value};

const REDACTED_SOPS: &str = "<redacted:sops>";

/// `may_embed_secret` is false where the caller knows that no field of the object holds one.
pub(crate) fn normalize(tree: &mut Tree, object: Node, may_embed_secret: bool) -> Node {
    let object = drop_bookkeeping(tree, object);
    if may_embed_secret || is_secret(tree, &object) {
        redact_below(tree, object).unwrap_or(object)
    } else {
        object
    }
}

fn drop_bookkeeping(tree: &mut Tree, object: Node) -> Node {
    let has_bookkeeping = tree.get(&object, "metadata").is_some_and(|metadata| {
        let annotations = tree.get(&metadata, "annotations").unwrap_or_default();
        tree.get(&metadata, "managedFields").or(tree.get(&annotations, LAST_APPLIED)).is_some()
    });
    if !has_bookkeeping {
        return object;
    }
    edit_field(tree, object, "metadata", |tree, fields| {
        fields.retain(|field| !tree.has_key(field, "managedFields"));
        for field in fields.iter_mut().filter(|it| it.is_map()) {
            if tree.has_key(field, "annotations") {
                *field =
                    tree.edit(*field, |tree, all| all.retain(|it| !tree.has_key(it, LAST_APPLIED)));
            }
        }
    })
}

fn edit_field(
    tree: &mut Tree,
    map: Node,
    key: &str,
    change: impl Fn(&mut Tree, &mut Vec<Node>),
) -> Node {
    tree.edit(map, |tree, fields| {
        for field in fields.iter_mut().filter(|it| it.is_map()) {
            if tree.has_key(field, key) {
                *field = tree.edit(*field, &change);
            }
        }
    })
}

/// The node without the values of the Secrets at any depth in it. `None` if it has none.
fn redact_below(tree: &mut Tree, node: Node) -> Option<Node> {
    if let Some(text) = tree.as_str(&node) {
        let (redacted, _) = in_text::redact(text)?;
        return Some(with_text(tree, node, &redacted));
    }
    let own = is_secret(tree, &node).then(|| redact_secret(tree, node));
    let node = own.unwrap_or(node);
    let changed: Vec<_> = (0..tree.members(&node).len())
        .filter_map(|at| Some((at, redact_below(tree, tree.members(&node)[at])?)))
        .collect();
    if changed.is_empty() {
        return own;
    }
    Some(tree.edit(node, |_, members| changed.into_iter().for_each(|(at, new)| members[at] = new)))
}

fn redact_secret(tree: &mut Tree, secret: Node) -> Node {
    let is_whole = secret::is_whole(tree, &secret);
    let secret = tree.edit(secret, |tree, fields| {
        for field in fields {
            if secret::is_value_field(tree.text(field.key), is_whole) {
                *field = redact_values(tree, *field);
            }
        }
    });
    edit_field(tree, secret, "metadata", |tree, fields| {
        for field in fields {
            if secret::is_value_field_of_metadata(tree.text(field.key), is_whole) {
                *field = redact_values(tree, *field);
            } else if tree.has_key(field, "annotations") && field.is_map() {
                *field = redact_copies(tree, *field);
            }
        }
    })
}

fn redact_copies(tree: &mut Tree, annotations: Node) -> Node {
    tree.edit(annotations, |tree, entries| {
        for entry in entries {
            if tree.has_key(entry, LAST_APPLIED) || COPIES.contains(&tree.text(entry.key)) {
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
        for entry in entries {
            *entry = redact(tree, *entry);
            if secret::is_value_read_as_key(tree.source, entry) {
                entry.key = tree.make_text(REDACTED);
            }
        }
    })
}

fn redact(tree: &mut Tree, node: Node) -> Node {
    let stand_in = match (node.value, tree.as_str(&node)) {
        (Value::Null, _) | (_, Some("")) => return node,
        // A snapshot is read again, and must not change.
        (_, Some(text)) if is_sops_encrypted(text) || text == REDACTED_SOPS => REDACTED_SOPS,
        _ => REDACTED,
    };
    with_text(tree, node, stand_in)
}

fn with_text(tree: &mut Tree, node: Node, text: &str) -> Node {
    Node { value: Value::Str(tree.make_text(text)), ..node }
}
