use plimsoll_sdk::prelude::*;
use relations::NAMESPACE_NAME_LABEL;
use relations::selected_pods::selected_pods;
use rustc_hash::FxHashMap;

use crate::webhook::{
    Endpoint, covers_namespace, fails_closed, meet, resources_meet, scope_of, server_selector,
    webhooks,
};

/// A webhook that fails closed intercepts the creation of the pods that serve it.
///
/// While one of its pods is up, all is well. Once none is, as on a first install or after a node
/// drain, the API server refuses the very pods that would bring it back, and with them everything
/// else that the webhook matches. Someone has to delete the configuration by hand.
///
/// ```yaml
/// webhooks:
///   - clientConfig: {service: {namespace: guard, name: guard}}
///     failurePolicy: Fail    # the default
///     rules:
///       - {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
/// ```
///
/// Exempt its own namespace:
///
/// ```yaml
///     namespaceSelector:
///       matchExpressions:
///         - {key: kubernetes.io/metadata.name, operator: NotIn, values: [guard]}
/// ```
///
/// It is silent where it cannot tell: when the Service or its workloads are not in the input, when
/// the selector tests labels of a Namespace that is not, or when there are `matchConditions`.
#[rule(
    severity = "warning",
    kinds = [
        "workloads",
        "Service",
        "Namespace",
        "MutatingWebhookConfiguration",
        "ValidatingWebhookConfiguration",
    ]
)]
fn webhook_blocks_itself(set: &Set, report: &mut Report) {
    // Many webhooks may share their servers.
    let mut verdicts = FxHashMap::default();
    for webhook in webhooks(set).iter().filter(|it| it.configuration().is_checked()) {
        let Endpoint::Service { namespace, name, .. } = webhook.endpoint else { continue };
        if fails_closed(webhook)
            && webhook.rules().any(matches_pod_creation)
            && webhook.conditions().next().is_none()
            && covers_namespace(set, webhook, namespace)
            && let Some(selector) = server_selector(set, webhook, namespace, name)
            && let Some(server) = *verdicts
                .entry(format!("{namespace} {selector} {}", webhook.object_selector))
                .or_insert_with(|| {
                    let servers: Vec<_> = selected_pods(set, Some(namespace), &selector).collect();
                    blocked_server(&servers, &webhook.object_selector)
                })
        {
            let message = format!(
                "{webhook} fails closed on the pods of {server}, which serve it, so they cannot \
                 start once all are down"
            );
            report.at(webhook.entry, message).related(server, "its pods serve the webhook").help(
                format!(
                    "add `{{key: {NAMESPACE_NAME_LABEL}, operator: NotIn, values: [{namespace}]}}` \
                     to `namespaceSelector.matchExpressions`, or exempt the pods in `objectSelector`"
                ),
            );
        }
    }
}

fn matches_pod_creation(rule: Node) -> bool {
    let allows = |key: &str, value: &str| rule.get(key).strings().any(|it| meet(it, value));
    allows("operations", "CREATE")
        && allows("apiGroups", "")
        && allows("apiVersions", "v1")
        && rule.get("resources").strings().any(|it| resources_meet(it, "pods"))
        && meet(scope_of(rule), "Namespaced")
}

/// The one of the servers to name, provided that the object selector exempts none of them.
fn blocked_server(servers: &[Workload], intercepted: &Selector) -> Option<Workload> {
    let is_blocked = |server: &Workload| {
        let tested = intercepted.requirements().iter();
        let mut values = tested.filter_map(|it| server.pod_labels().get(it.key).as_str());
        !values.any(is_placeholder) && intercepted.selects_pods_of(*server)
    };
    let named = servers.iter().copied().min_by_key(|server| (server.is_owned(), server.object()));
    named.filter(|_| servers.iter().all(is_blocked))
}
