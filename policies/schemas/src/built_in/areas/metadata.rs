//! Metadata and label selectors.

use super::prelude::*;

const MOST_ANNOTATION_BYTES: usize = 256 << 10;
const GROUPS_WITH_STRICT_FINALIZERS: &[&str] = &[
    "",
    "apps",
    "autoscaling",
    "batch",
    "discovery.k8s.io",
    "networking.k8s.io",
    "rbac.authorization.k8s.io",
    "scheduling.k8s.io",
    "storage.k8s.io",
];

#[rustfmt::skip]
pub const AREA: Area = &[
    ("meta.LabelSelector", &[Keys("matchLabels", QUALIFIED_NAME), Is("matchLabels.*", LABEL_VALUE)]),
    ("meta.LabelSelectorRequirement", &[
        Required("key operator"),
        Is("key", QUALIFIED_NAME),
        Is("operator", Among("In NotIn Exists DoesNotExist")),
        Is("values", LABEL_VALUE),
        When("operator", "In NotIn", &[Required("values")]),
        When("operator", "Exists DoesNotExist", &[Forbidden("values")]),
    ]),
];

/// For an object's own metadata. The server reads only the labels and annotations of a template's.
#[rustfmt::skip]
pub const OWN_METADATA: &[Check] = &[
    Code("annotations", annotations_fit),
    Is("finalizers", QUALIFIED_NAME),
    Code("finalizers", finalizers),
    In("ownerReferences", &[Required("apiVersion kind name uid")]),
    Code("ownerReferences", one_controller),
];

#[rustfmt::skip]
pub const LABELS: &[Check] = &[
    Keys("labels", QUALIFIED_NAME),
    Is("labels.*", LABEL_VALUE),
    Keys("annotations", Name(relations::name_syntax::Syntax::AnnotationKey)),
];

#[rustfmt::skip]
pub const OF_CLAIM_TEMPLATES: &[Check] = &[
    Keys("labels", QUALIFIED_NAME),
    Is("labels.*", LABEL_VALUE),
    Keys("annotations", Name(relations::name_syntax::Syntax::AnnotationKey)),
    Forbidden("name generateName namespace finalizers generation ownerReferences resourceVersion selfLink uid"),
];

fn annotations_fit(metadata: Node, faults: &mut Faults) {
    let annotations = metadata.get("annotations");
    let sizes = annotations.entries().map(|(key, it)| key.len() + it.as_str().map_or(0, str::len));
    if sizes.sum::<usize>() > MOST_ANNOTATION_BYTES {
        faults.invalid(
            annotations,
            "takes more than 256 KiB",
            "move the long values to a ConfigMap",
        );
    }
}

fn finalizers(metadata: Node, faults: &mut Faults) {
    let (list, object) = (metadata.get("finalizers"), metadata.object());
    if list.contains("orphan") && list.contains("foregroundDeletion") {
        faults.invalid(list, "has both `orphan` and `foregroundDeletion`", "keep only one");
    }
    if GROUPS_WITH_STRICT_FINALIZERS.contains(&object.group()) {
        list.items().for_each(|item| FINALIZER.check(item, faults));
    }
}

pub const FINALIZER: Form = Text(
    |it| it.contains('/') || matches!(it, "kubernetes" | "orphan" | "foregroundDeletion"),
    "a name with a domain in front, such as `example.com/name`",
);

fn one_controller(metadata: Node, faults: &mut Faults) {
    let mut owners =
        metadata.get("ownerReferences").items().filter(|it| it.get("controller").is_true());
    let first = owners.next();
    // The server drops an exact repeat.
    if let Some(second) = owners.find(|owner| Some(*owner) != first) {
        faults.invalid(second, "names a second controller", "set it on one owner only");
    }
}
