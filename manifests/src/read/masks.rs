//! Finds the text that no excerpt may show. It errs towards hiding: what is written counts, even
//! where it is overridden, misplaced or in a comment.

use std::ops::Range;

use super::cut;
use super::normalize::{self, COPIES, LAST_APPLIED};
use super::tree::{Node, Tree, Value};

type Masks = Vec<Range<usize>>;

/// The fields of a Secret that hold none of its values.
const OPEN_FIELDS: [&str; 5] = ["apiVersion", "kind", "metadata", "type", "immutable"];

/// Masks the copies that annotations keep of an object, and the values of Secrets at any depth:
/// templates and custom resources embed them.
pub(super) fn in_document(tree: &Tree, root: &Node, range: Range<usize>, masks: &mut Masks) {
    let mut names_secret = false;
    for node in tree.nodes() {
        names_secret |= normalize::says_secret(tree, node);
        if tree.has_key(node, LAST_APPLIED) || COPIES.iter().any(|key| tree.has_key(node, key)) {
            value(tree, node, masks);
        }
    }
    if !names_secret {
        return;
    }
    let before = masks.len();
    for map in tree.nodes().iter().chain([root]).filter(|node| normalize::is_secret(tree, node)) {
        secret(tree, map, masks);
    }
    if masks.len() > before || normalize::is_secret(tree, root) {
        comments(tree.source, range, masks);
    }
}

/// Masks the values of a mapping that is a Secret, or that refers to one and so has none.
pub(super) fn secret(tree: &Tree, secret: &Node, masks: &mut Masks) {
    let is_whole_secret = tree.get_str(secret, "apiVersion") == Some("v1")
        && tree.get_str(secret, "kind") == Some("Secret")
        && tree.get(secret, "metadata").is_some();
    for field in tree.written_members(secret) {
        let key = tree.text(field.key);
        if normalize::holds_values(key) || (is_whole_secret && !OPEN_FIELDS.contains(&key)) {
            values(tree, field, masks);
        } else if key == "metadata" {
            let is_misplaced = |inner: &&Node| normalize::holds_values(tree.text(inner.key));
            let misplaced = tree.written_members(field).iter().filter(is_misplaced);
            misplaced.for_each(|data| values(tree, data, masks));
        }
    }
}

/// Leaves the keys of a mapping readable.
fn values(tree: &Tree, data: &Node, masks: &mut Masks) {
    if data.is_map() {
        tree.written_members(data).iter().for_each(|entry| value(tree, entry, masks));
    } else {
        value(tree, data, masks);
    }
}

/// Masks a value, and whatever its aliases bring in from elsewhere.
pub(super) fn value(tree: &Tree, node: &Node, masks: &mut Masks) {
    if !matches!(node.value, Value::Null) && tree.as_str(node) != Some("") {
        masks.push(node.range());
    }
    tree.written_members(node).iter().for_each(|member| value(tree, member, masks));
}

/// People write the plain value beside its base64, and keep the old one as a comment.
pub(super) fn comments(text: &str, range: Range<usize>, masks: &mut Masks) {
    let document = &text[..range.end];
    let mut at = range.start;
    while let Some(found) = document[at..].find('#') {
        let hash = at + found;
        at = hash + 1;
        if matches!(text.as_bytes()[..hash], [] | [.., b' ' | b'\t' | b'\n' | b'\r' | b'"' | b'\''])
        {
            let end = cut::line_end(document, at);
            masks.push(at..end);
            at = end;
        }
    }
}
