//! Affinity, tolerations and spread.

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("core.NodeSelector", &[
        Required("nodeSelectorTerms"),
        Since(33, &[Is("nodeSelectorTerms.matchExpressions.values", LABEL_VALUE)]),
    ]),
    ("core.NodeSelectorTerm", &[
        In("matchFields", &[
            Is("key", Among("metadata.name")),
            Is("operator", Among("In NotIn")),
            MostItems("values", 1),
            Is("values", SUBDOMAIN),
        ]),
    ]),
    ("core.NodeSelectorRequirement", &[
        Required("key operator"),
        Is("key", QUALIFIED_NAME),
        When("operator", "In NotIn Gt Lt", &[Required("values")]),
        When("operator", "Gt Lt", &[MostItems("values", 1)]),
        When("operator", "Exists DoesNotExist", &[Forbidden("values")]),
    ]),
    ("core.PreferredSchedulingTerm", &[Required("weight"), Is("weight", Between(1, 100))]),
    ("core.WeightedPodAffinityTerm", &[Required("weight podAffinityTerm"), Is("weight", Between(1, 100))]),
    ("core.PodAffinityTerm", &[
        Required("topologyKey"),
        Is("topologyKey", QUALIFIED_NAME),
        Is("matchLabelKeys mismatchLabelKeys", QUALIFIED_NAME),
        Is("namespaces", LABEL),
        Code("matchLabelKeys mismatchLabelKeys", label_keys),
        Gated(31, "matchLabelKeys mismatchLabelKeys"),
    ]),
    ("core.Toleration", &[
        Is("key", QUALIFIED_NAME),
        Unlisted("operator"),
        Is("operator", Among("Equal Exists Gt Lt")),
        Before(35, &[Is("operator", Among("Equal Exists"))]),
        When("operator", "Equal -", &[Required("key"), Is("value", LABEL_VALUE)]),
        When("operator", "Exists", &[Forbidden("value")]),
        When("effect", "NoSchedule PreferNoSchedule -", &[Absent("tolerationSeconds")]),
    ]),
    ("core.TopologySpreadConstraint", &[
        Required("maxSkew topologyKey whenUnsatisfiable"),
        Is("maxSkew minDomains", POSITIVE),
        When("whenUnsatisfiable", "ScheduleAnyway", &[Absent("minDomains")]),
        Filled("nodeAffinityPolicy nodeTaintsPolicy"),
        Is("matchLabelKeys", QUALIFIED_NAME),
        Code("matchLabelKeys", label_keys),
    ]),
];

fn label_keys(term: Node, faults: &mut Faults) {
    let (matching, mismatching) = (term.get("matchLabelKeys"), term.get("mismatchLabelKeys"));
    if (is_set(matching) || is_set(mismatching)) && !term.get("labelSelector").exists() {
        faults.missing(term, &["labelSelector"], " with `matchLabelKeys` or `mismatchLabelKeys`");
    }
    for key in matching
        .items()
        .take(64)
        .filter(|key| settled(*key).is_some_and(|it| mismatching.contains(it)))
    {
        faults.invalid(key, "is also in `mismatchLabelKeys`", "keep it in only one of them");
    }
}
