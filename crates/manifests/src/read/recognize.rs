//! Finds the objects in a document: tells manifests from other YAML, and unwraps lists.

use plimsoll_abi::kinds;

use super::Remark;
use crate::redact::secret::is_sops_encrypted;
use crate::tree::{Node, Tree, Value};

/// Whether a document met in a walk is meant for a cluster, however broken it is.
pub(super) fn is_manifest(tree: &Tree, root: &Node) -> bool {
    let holds_object = |list: &Node| tree.members(list).iter().any(|item| is_object(tree, item));
    if matches!(root.value, Value::List(_)) {
        return holds_object(root);
    }
    if is_object(tree, root) {
        return true;
    }
    let (api_version, kind) = (tree.get_str(root, "apiVersion"), tree.get_str(root, "kind"));
    if let Some(items @ Node { value: Value::List(_), .. }) = tree.get(root, "items")
        && (kind.is_some_and(|kind| api_version.is_some() || kind.ends_with("List"))
            || holds_object(&items))
    {
        return true;
    }
    match (api_version, kind) {
        // A kubeconfig, and Helm's Chart.yaml and index.yaml, also say `apiVersion: v1`.
        (Some("v1"), Some(kind)) => kind != "Config",
        (Some("v1"), None) => ["name", "entries"].iter().all(|key| tree.get(root, key).is_none()),
        (Some(other), _) => {
            other.split_once('/').is_some_and(|(group, _)| kinds::is_built_in_group(group))
        }
        (None, _) => false,
    }
}

fn is_object(tree: &Tree, node: &Node) -> bool {
    let has = |key| tree.get(node, key).is_some();
    has("metadata") && (has("apiVersion") || has("kind"))
}

/// What unwrapping a document turns up.
pub(super) enum Outcome {
    Object(Node),
    /// A node that is not read, and why.
    Refused(Node, Remark),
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
        found(tree, Outcome::Notice(Remark::new(items.at as usize, message)));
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
