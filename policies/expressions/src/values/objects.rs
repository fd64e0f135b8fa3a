//! Whole objects: what the server adds to their metadata, and the Pod that a workload will make.

use plimsoll_sdk::{Context, Node, Object, Origin, Workload};

use relations::NAMESPACE_NAME_LABEL;
use relations::definitions::{Definitions, schema_of, served_versions};
use serde_json::json;

use super::{Entry, Mapping, Schema, Typing, of_json, of_scalar, of_text};
use crate::language::{Boxed, Failure};

/// `is_judged` if a finding may point at it.
pub fn of_object(object: Object, is_judged: bool) -> Boxed {
    let built_in = |name| Typing::BuiltIn { name, is_in_pod: object.is("Pod") };
    let typing = if object.is_built_in() { built_in("") } else { Typing::Custom(schema(object)) };
    let mut metadata = Mapping::of(object.get("metadata"), built_in("metadata"), is_judged)
        .with(server_fields(object));
    let mut entries = Vec::new();
    if object.name().is_empty() {
        let prefix = object.at("/metadata/generateName").as_str().unwrap_or_default();
        metadata = metadata.with([Entry::new("name", Ok(of_text(&format!("{prefix}xxxxx"))))]);
    }
    if object.is("Namespace") {
        let name = Entry::new(NAMESPACE_NAME_LABEL, of_scalar(object.at("/metadata/name").value()));
        let labels = Mapping::of(object.labels(), built_in("labels"), is_judged).with([name]);
        metadata = metadata.with([Entry::new("labels", Ok(Box::new(labels)))
            .made_from(is_judged.then(|| object.labels()))]);
    }
    if object.is("Secret") && object.is_metadata_only() {
        entries.extend(
            ["data", "type"].map(|key| Entry::unknown(key, "it reads a Secret of the cluster")),
        );
    } else if object.is("Secret") && !object.get("stringData").is_empty() {
        let keys = object
            .get("stringData")
            .entries()
            .map(|(key, _)| Entry::unknown(key, "it reads a Secret's value"));
        entries.push(Entry::new(
            "data",
            Ok(Box::new(Mapping::of(object.get("data"), built_in("data"), is_judged).with(keys))),
        ));
    }
    entries.push(
        Entry::new("metadata", Ok(Box::new(metadata)))
            .made_from(is_judged.then(|| object.get("metadata"))),
    );
    Box::new(Mapping::of(object.node(), typing, is_judged).with(entries))
}

/// Its name, and the owner that makes it, are as they will be but for their random parts.
pub fn pod_of(workload: Workload) -> Boxed {
    let built_in = |name| Typing::BuiltIn { name, is_in_pod: true };
    let (api_version, kind) = match workload.kind() {
        "CronJob" => ("batch/v1", "Job"),
        "Deployment" | "Rollout" => ("apps/v1", "ReplicaSet"),
        own => (workload.api_version(), own),
    };
    let (name, template) = (workload.name(), workload.pod_template());
    let owner = json!([{"apiVersion": api_version, "kind": kind, "name": name, "controller": true, "blockOwnerDeletion": true}]);
    let suffix = if kind == "StatefulSet" { "0" } else { "xxxxx" };
    let metadata = Mapping::of(template.get("metadata"), built_in("metadata"), true)
        .with(server_fields(workload.object()))
        .with([
            Entry::new("generateName", Ok(of_text(&format!("{name}-")))),
            Entry::new("name", Ok(of_text(&format!("{name}-{suffix}")))),
            Entry::new("ownerReferences", Ok(of_json(&owner))),
        ]);
    Box::new(Mapping::of(template, built_in("template"), true).with([
        Entry::new("apiVersion", Ok(of_text("v1"))),
        Entry::new("kind", Ok(of_text("Pod"))),
        Entry::new("metadata", Ok(Box::new(metadata))).made_from(Some(template.get("metadata"))),
    ]))
}

fn server_fields(object: Object) -> Vec<Entry> {
    if object.origin() == Origin::Cluster {
        return Vec::new();
    }
    let chosen = ["creationTimestamp", "generation", "uid"];
    let mut entries =
        Vec::from(chosen.map(|key| {
            Entry::unknown(key, &format!("it reads `{key}`, which the server chooses"))
        }));
    if !object.is_cluster_scoped() {
        let field = Some(object.at("/metadata/namespace"));
        entries.push(
            Entry::new("namespace", namespace_of(object))
                .made_from(field.filter(|_| object.is_checked())),
        );
    }
    entries
}

pub fn namespace_of(object: Object) -> Result<Boxed, Failure> {
    let unknown = || {
        Failure::Unknown(
            "it reads a namespace that the object does not name; give --namespace".into(),
        )
    };
    of_scalar(plimsoll_sdk::Value::Str(object.namespace().ok_or_else(unknown)?))
}

pub fn definitions(object: Object) -> &'static [Object] {
    object.context().shared(|context: Context| Definitions::new(context)).of(object)
}

/// The item of a definition's `versions` that an object is written for.
pub fn version_in(definition: Object, object: Object) -> Option<Node> {
    served_versions(definition)
        .find(|it| object.api_version().rsplit('/').next() == it.get("name").as_str())
}

fn schema(object: Object) -> Schema {
    let version = definitions(object).iter().find_map(|it| version_in(*it, object));
    Schema { node: version.map_or(object.get(""), schema_of), is_typed: false }
}
