//! Finds the mappings of labels and annotations in an object.

use plimsoll_sdk::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Label,
    SelectorLabel,
    Annotation,
}

impl Entry {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Label => "label",
            Self::SelectorLabel => "selector label",
            Self::Annotation => "annotation",
        }
    }
}

/// Visits the object's own, those of its templates, and those that its selectors ask for.
pub fn each_entry(object: Object, visit: &mut dyn FnMut(Entry, &'static str, Node)) {
    let mut entries = |entry, mapping: Node| {
        if mapping.exists() {
            mapping.entries().for_each(|(key, field)| visit(entry, key, field));
        }
    };
    let (spec, workload) = (object.get("spec"), object.as_workload());
    if let Some(labels) = selector_labels(object, spec) {
        entries(Entry::SelectorLabel, labels);
    }
    if let Some(workload) = workload {
        entries(Entry::SelectorLabel, workload.pod_spec().get("nodeSelector"));
    }

    entries(Entry::Label, object.labels());
    entries(Entry::Annotation, object.annotations());
    let mut metadata_of = |holder: Node| {
        let metadata = holder.get("metadata");
        entries(Entry::Label, metadata.get("labels"));
        entries(Entry::Annotation, metadata.get("annotations"));
    };
    if let Some(workload) = workload.filter(|it| it.kind() != "Pod") {
        metadata_of(workload.pod_template());
        metadata_of(spec.get("jobTemplate"));
        spec.get("volumeClaimTemplates").items().for_each(metadata_of);
    }
}

fn selector_labels(object: Object, spec: Node) -> Option<Node> {
    let selector = match (object.group(), object.kind()) {
        _ if has_plain_selector(object) => return Some(spec.get("selector")),
        ("networking.k8s.io", "NetworkPolicy") => spec.get("podSelector"),
        ("" | "apps" | "batch" | "policy", _) => spec.get("selector"),
        _ if object.as_workload().is_some() => spec.get("selector"),
        // Another kind's `selector` may mean anything.
        _ => return None,
    };
    Some(selector.get("matchLabels"))
}

/// Whether `spec.selector` is a mapping of labels, with no `matchLabels` around it.
pub fn has_plain_selector(object: Object) -> bool {
    matches!(
        (object.group(), object.kind()),
        ("", "Service" | "ReplicationController") | ("apps.openshift.io", "DeploymentConfig")
    )
}
