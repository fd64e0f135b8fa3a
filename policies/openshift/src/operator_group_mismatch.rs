use plimsoll_sdk::prelude::*;

const GROUP: &str = "OperatorGroup.operators.coreos.com";

/// OpenShift and OLM ship these namespaces with an OperatorGroup.
const SUPPLIED: [&str; 5] = [
    "olm",
    "openshift-monitoring",
    "openshift-operator-lifecycle-manager",
    "openshift-operators",
    "operators",
];

/// The namespace of an OLM Subscription has no OperatorGroup, or more than one.
///
/// OLM installs an operator only where there is exactly one. Otherwise the Subscription never gets an
/// install plan, or its ClusterServiceVersion fails with `TooManyOperatorGroups`.
///
/// Add one beside the Subscription, or subscribe in `openshift-operators`, which has its own:
///
/// ```yaml
/// kind: OperatorGroup
/// metadata: {name: till, namespace: till-operator}
/// spec:
///   targetNamespaces: [till-operator]
/// ```
///
/// A group is missing only where the input is complete for OperatorGroups, or ships the Namespace. It
/// leaves alone the namespaces that come with one, unless the input adds a second.
#[rule(
    severity = "warning",
    kinds = ["Subscription.operators.coreos.com"],
    context = ["Namespace", "OperatorGroup.operators.coreos.com"]
)]
fn operator_group_mismatch(set: &Set, report: &mut Report) {
    /// Enough to get past the variants of one group.
    const MOST_COMPARED: usize = 8;
    for subscription in set.checked("Subscription.operators.coreos.com") {
        let Some(namespace) = subscription.namespace().filter(|it| !is_placeholder(it)) else {
            continue;
        };
        let groups: Vec<_> = set.in_namespace(GROUP, Some(namespace)).take(MOST_COMPARED).collect();
        let placed = || {
            groups
                .iter()
                .copied()
                .filter(|it| it.namespace().is_some() && it.origin() != Origin::PreviousRelease)
        };
        let first = placed().next();
        let second = placed().find(|it| first.is_some_and(|first| first.can_conflict_with(*it)));
        let is_added = |it: &Object| {
            it.origin() == Origin::Manifest
                && it.previous().is_none()
                && it.name() != "global-operators"
        };
        let beside_supplied = first
            .filter(|it| matches!(namespace, "openshift-operators" | "operators") && is_added(it));
        if let Some(spare) = second.or(beside_supplied) {
            report
                .at(
                    subscription,
                    format!("the namespace of {subscription} gets more than one OperatorGroup"),
                )
                .help("keep one OperatorGroup in each namespace")
                .related(spare, format!("{spare} is one too many"));
        } else if groups.is_empty()
            && !SUPPLIED.contains(&namespace)
            && !set.is_external(GROUP, Some(namespace), "*")
        {
            let is_shipped = set.get("Namespace", None, namespace).is_some_and(Object::is_checked);
            if is_shipped || set.is_complete(GROUP, Some(namespace)) {
                report
                    .at(
                        subscription,
                        format!("the namespace of {subscription} has no OperatorGroup"),
                    )
                    .help("add an OperatorGroup there, or subscribe in `openshift-operators`");
            } else {
                set.leave_unverified(
                    subscription.into(),
                    format!("needs an OperatorGroup in namespace {namespace}"),
                );
            }
        }
    }
}
