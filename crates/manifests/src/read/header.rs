//! Tells a manifest, however garbled, from other YAML by its `apiVersion`, `kind` and `metadata`.

use plimsoll_abi::kinds;

use super::Remark;
use crate::redact::secret::is_sops_encrypted;
use crate::tree::{Node, Tree, Value};

pub(super) const HEADER: [&str; 3] = ["apiVersion", "kind", "metadata"];

/// The API groups of files that configure a tool and never go to a cluster.
const TOOL_GROUPS: &[&str] = &[
    "apiserver.config.k8s.io",
    "audit.k8s.io",
    "backstage.io",
    "chainsaw.kyverno.io",
    "cli.kyverno.io",
    "ctlptl.dev",
    "deploy.cloud.google.com",
    "eksctl.io",
    "imgpkg.carvel.dev",
    "k0sctl.k0sproject.io",
    "k3d.io",
    "kapp.k14s.io",
    "kbld.k14s.io",
    "kind.sigs.k8s.io",
    "kind.x-k8s.io",
    "kops",
    "kops.k8s.io",
    "kpt.dev",
    "krew.googlecontainertools.github.com",
    "kubeadm.k8s.io",
    "kubelet.config.k8s.io",
    "kubeproxy.config.k8s.io",
    "kubescheduler.config.k8s.io",
    "kuttl.dev",
    "scaffolder.backstage.io",
    "scorecard.operatorframework.io",
    "skaffold",
    "test.gatekeeper.sh",
    "vendir.k14s.io",
];

/// What a document that a walk met is for.
#[derive(PartialEq, Eq)]
pub(super) enum Purpose {
    /// It is meant for a cluster, however broken it is.
    Manifest,
    /// It has an `apiVersion` and a `kind` and nothing of an object's body, as many tools' files do.
    HeaderOnly,
    /// It configures a tool that is known.
    Tool,
    Other,
}

pub(super) fn purpose(tree: &Tree, root: &Node) -> Purpose {
    let api_version = text_like(tree, root, "apiVersion");
    if api_version.is_some_and(is_of_tool) {
        Purpose::Tool
    } else if is_manifest(tree, root) {
        Purpose::Manifest
    } else if api_version.is_some() && text_like(tree, root, "kind").is_some() {
        Purpose::HeaderOnly
    } else {
        Purpose::Other
    }
}

fn is_of_tool(api_version: &str) -> bool {
    api_version.split_once('/').is_some_and(|(group, _)| TOOL_GROUPS.contains(&group))
}

/// Whether text that did not parse, such as a template, holds only the documents of known tools.
pub(super) fn is_only_for_tools(text: &str) -> bool {
    let starting = |key| text.lines().filter_map(move |line| line.strip_prefix(key));
    let is_for_tool = |value: &&str| is_of_tool(value.trim_start_matches([' ', '"', '\'']));
    let count = starting("apiVersion:").filter(is_for_tool).count();
    count > 0 && count == text.matches("apiVersion").count() && count >= starting("kind:").count()
}

fn is_manifest(tree: &Tree, root: &Node) -> bool {
    let holds_object = |list: &Node| tree.members(list).iter().any(|item| is_object(tree, item));
    if matches!(root.value, Value::List(_)) {
        return holds_object(root);
    }
    if is_object(tree, root) || has_lost_header(tree, root) || is_sealed_by_sops(tree, root) {
        return true;
    }
    let (api_version, kind) = (text_like(tree, root, "apiVersion"), text_like(tree, root, "kind"));
    // Google's APIs answer with kinds such as `compute#diskList`.
    let is_list = |kind: &str| kind.ends_with("List") && kind.chars().all(char::is_alphanumeric);
    if let Some(items @ Node { value: Value::List(_), .. }) = tree.get(root, "items")
        && (kind.is_some_and(|kind| api_version.is_some() || is_list(kind)) || holds_object(&items))
    {
        return true;
    }
    match (api_version, kind) {
        // A kubeconfig, and Helm's Chart.yaml and index.yaml, also say `apiVersion: v1`.
        (Some("v1"), Some(kind)) => kind != "Config",
        (Some("v1"), None) => ["name", "entries"].iter().all(|key| tree.get(root, key).is_none()),
        (Some(other), _) => other.split_once('/').is_some_and(|(group, _)| {
            kinds::is_built_in_group(group)
                || group.contains('.') && kind.is_some() && tree.get(root, "spec").is_some()
        }),
        (None, _) => false,
    }
}

fn is_object(tree: &Tree, node: &Node) -> bool {
    let has = |key| tree.get(node, key).is_some();
    let has_like = |key| field_like(tree, node, key).is_some();
    has("metadata") && (has("apiVersion") || has("kind")) || HEADER.into_iter().all(has_like)
}

/// A chart's values may have `metadata` and `spec` too, but seldom these in them.
fn has_lost_header(tree: &Tree, node: &Node) -> bool {
    let spec = tree.get(node, "spec").unwrap_or_default();
    has_name(tree, node)
        && ["containers", "selector", "template"].iter().any(|key| tree.get(&spec, key).is_some())
}

/// SOPS has encrypted the whole text, or its header too.
fn is_sealed_by_sops(tree: &Tree, node: &Node) -> bool {
    let is_encrypted = |key| tree.get_str(node, key).is_some_and(is_sops_encrypted);
    is_encrypted("apiVersion") && is_encrypted("kind") || is_sops_envelope(tree, node)
}

/// What SOPS makes of a file that it takes for binary.
pub(super) fn is_sops_envelope(tree: &Tree, node: &Node) -> bool {
    tree.members(node).len() == 2
        && tree.get(node, "sops").is_some()
        && tree.get_str(node, "data").is_some_and(is_sops_encrypted)
}

pub(super) fn has_name(tree: &Tree, object: &Node) -> bool {
    tree.get(object, "metadata").is_some_and(|metadata| tree.get(&metadata, "name").is_some())
}

/// A key of the header that is misspelt, where the right one is missing.
pub(super) fn find_slip(tree: &Tree, object: &Node) -> Option<Remark> {
    HEADER.into_iter().find_map(|key| {
        let field = field_like(tree, object, key).filter(|field| !tree.has_key(field, key))?;
        let message = format!("the object has no `{key}`; correct `{}`", tree.text(field.key));
        Some(Remark::new(field.at as usize, message))
    })
}

/// The field with this key or, failing that, with a key that is one slip away from it.
fn field_like(tree: &Tree, map: &Node, key: &str) -> Option<Node> {
    let is_slip = |field: &&Node| {
        let written = tree.text(field.key);
        // One letter away from `kind` are too many real words.
        written.eq_ignore_ascii_case(key)
            || key != "kind"
                && written.len().abs_diff(key.len()) <= 1
                && strsim::osa_distance(&written.to_lowercase(), &key.to_lowercase()) <= 1
    };
    tree.get(map, key).or_else(|| tree.members(map).iter().find(is_slip).copied())
}

fn text_like<'t>(tree: &'t Tree, map: &Node, key: &str) -> Option<&'t str> {
    tree.as_str(&field_like(tree, map, key)?)
}

/// Whether text that did not parse was meant as a manifest.
pub(super) fn is_mentioned_in(text: &str) -> bool {
    let has_line = |key: &str| {
        let start = |line| str::get(line, ..key.len());
        text.lines().filter_map(start).any(|start| start.eq_ignore_ascii_case(key))
    };
    // The second is UTF-16 without a byte-order mark.
    text.contains("apiVersion")
        || text.contains("a\0p\0i\0V\0e\0r\0s\0i\0o\0n")
        || has_line("kind:") && (has_line("apiVersion:") || has_line("metadata:"))
}
