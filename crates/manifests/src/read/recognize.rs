//! Finds the objects in a document, and refuses one that has lost part of itself.

use plimsoll_abi::kinds;

use super::Remark;
use super::header::{self, HEADER};
use crate::redact::secret::is_sops_encrypted;
use crate::tree::{Node, Tree, Value};

/// What unwrapping a document turns up.
pub(super) enum Outcome {
    Object(Node),
    /// A node that is not read, and why.
    Refused(Node, Remark),
    /// An object that kubectl would never see.
    Lost(Remark),
    Notice(Remark),
}

/// Hands over the objects of a document in order, from lists at any depth.
pub(super) fn unwrap(tree: &mut Tree, node: Node, found: &mut impl FnMut(&mut Tree, Outcome)) {
    if matches!(node.value, Value::List(_)) {
        for item in tree.members(&node).to_vec() {
            unwrap_object(tree, item, found);
        }
    } else {
        unwrap_object(tree, node, found);
    }
}

fn unwrap_object(tree: &mut Tree, node: Node, found: &mut impl FnMut(&mut Tree, Outcome)) {
    if let Some(fault) = find_joined_object(tree, &node) {
        found(tree, Outcome::Lost(fault));
    }
    let Some(items) = tree.get(&node, "items") else {
        let outcome = match check_identity(tree, &node).and_then(|()| check_no_list(tree, &node)) {
            Ok(()) => Outcome::Object(node),
            Err(fault) => Outcome::Refused(node, fault),
        };
        return found(tree, outcome);
    };
    if let Err(fault) = check_list(tree, &node, &items) {
        return found(tree, Outcome::Refused(node, fault));
    }
    let kind = tree.get_str(&node, "kind").unwrap_or_default();
    let item_kind = kind.strip_suffix("List").unwrap_or(kind).to_owned();
    if item_kind == kind {
        let message = "kubectl takes any object with `items` for a list: only its items were read";
        let remark = Remark::new(items.at as usize, message);
        let is_object = tree.get(&node, "spec").is_some() || header::has_name(tree, &node);
        found(tree, if is_object { Outcome::Lost(remark) } else { Outcome::Notice(remark) });
    }
    let inherited = [
        ("apiVersion", tree.get(&node, "apiVersion").unwrap_or_default().value),
        ("kind", Value::Str(tree.make_text(&item_kind))),
    ];
    for mut item in tree.members(&items).to_vec() {
        let lacks = |key| tree.get_str(&item, key).is_none_or(str::is_empty);
        if item.is_map() && lacks("apiVersion") && lacks("kind") && !item_kind.is_empty() {
            item = inherit(tree, item, inherited);
        }
        unwrap_object(tree, item, found);
    }
}

/// Without a `---` or a `-` between two objects, the keys of the second override those of the first.
fn find_joined_object(tree: &Tree, node: &Node) -> Option<Remark> {
    let overridden = &tree.written_members(node)[tree.members(node).len()..];
    let is_header =
        |field: &&Node| !field.is_merged && HEADER.iter().any(|key| tree.has_key(field, key));
    let lost: Vec<_> = overridden.iter().filter(is_header).collect();
    let changes_kind = |field: &&Node| {
        tree.has_key(field, "kind") && tree.as_str(field) != tree.get_str(node, "kind")
    };
    if !lost.iter().any(changes_kind)
        && lost.iter().all(|it| tree.has_key(it, tree.text(lost[0].key)))
    {
        return None;
    }
    let kept = lost.iter().filter_map(|field| tree.get(node, tree.text(field.key)));
    let message = "a second object starts here and replaces the one before it, which kubectl then \
                   never applies; put `---` between them";
    Some(Remark::new(kept.map(|field| field.at).min()? as usize, message))
}

/// The items of a `PodList` need not say that they are Pods.
fn inherit(tree: &mut Tree, item: Node, fields: [(&str, Value); 2]) -> Node {
    tree.edit(item, |tree, entries| {
        for (key, value) in fields {
            entries.retain(|entry| !tree.has_key(entry, key));
            entries.push(Node { key: tree.make_text(key), value, ..item });
        }
    })
}

fn check_list(tree: &Tree, list: &Node, items: &Node) -> Result<(), Remark> {
    required_text(tree, list, "kind")?;
    match items.value {
        Value::List(_) | Value::Null => Ok(()),
        _ => Err(Remark::new(items.at as usize, "`items` is not a list")),
    }
}

/// A custom kind may end in `List` and be no list.
fn check_no_list(tree: &Tree, node: &Node) -> Result<(), Remark> {
    let kind = tree.get_str(node, "kind").unwrap_or_default();
    let Some(item_kind) = kind.strip_suffix("List") else { return Ok(()) };
    let api_version = tree.get_str(node, "apiVersion").unwrap_or_default();
    let group = api_version.split_once('/').map_or("", |(group, _)| group);
    if item_kind.is_empty() || kinds::built_in_is_namespaced(group, item_kind).is_some() {
        return Err(Remark::new(node.at as usize, format!("the {kind} has no `items`")));
    }
    Ok(())
}

pub(super) fn check_identity(tree: &Tree, node: &Node) -> Result<(), Remark> {
    let refuse = |message| Err(Remark::new(node.at as usize, message));
    if !node.is_map() {
        return refuse("expected a Kubernetes object: a mapping with `apiVersion` and `kind`");
    }
    if header::is_sops_envelope(tree, node) {
        return refuse("this file is encrypted whole by SOPS; decrypt it, or exclude it");
    }
    if let Some(fault) = header::find_slip(tree, node) {
        return Err(fault);
    }
    if tree.get(node, "apiVersion").or_else(|| tree.get(node, "kind")).is_none() {
        return refuse("this is not a Kubernetes object: it has no `apiVersion` and no `kind`");
    }
    required_text(tree, node, "apiVersion")?;
    required_text(tree, node, "kind")
}

/// kubectl refuses `name: 404`, which would otherwise read as no name at all.
pub(super) fn check_metadata(tree: &Tree, object: &Node) -> Result<(), Remark> {
    let metadata = tree.get(object, "metadata").unwrap_or_default();
    if !matches!(metadata.value, Value::Map(_) | Value::Null) {
        return Err(Remark::new(metadata.at as usize, "`metadata` is not a mapping"));
    }
    for key in ["name", "namespace"] {
        let entry = tree.get(&metadata, key).unwrap_or_default();
        if !matches!(entry.value, Value::Str(_) | Value::Null) {
            let message = format!("`metadata.{key}` is not a string; put it in quotes");
            return Err(Remark::new(entry.at as usize, message));
        }
    }
    Ok(())
}

fn required_text(tree: &Tree, map: &Node, key: &str) -> Result<(), Remark> {
    let Some(entry) = tree.get(map, key) else {
        return Err(Remark::new(map.at as usize, format!("the object has no `{key}`")));
    };
    let complaint = match (entry.value, tree.as_str(&entry)) {
        (Value::Null, _) | (_, Some("")) => "is empty",
        (_, None) => "is not a string",
        (_, Some(text)) if is_sops_encrypted(text) => {
            "is encrypted by SOPS; decrypt the file, or encrypt only `data` and `stringData`"
        }
        _ => return Ok(()),
    };
    Err(Remark::new(entry.at as usize, format!("`{key}` {complaint}")))
}
