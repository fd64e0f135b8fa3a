use plimsoll_sdk::prelude::*;
use relations::selected_pods::selected_pods;
use rustc_hash::FxHashMap;

use crate::webhook::{
    Endpoint, NAMESPACE_NAME_LABEL, Webhook, meet, namespace_label, resources_meet, scope_of,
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

fn fails_closed(webhook: &Webhook) -> bool {
    match webhook.entry.get("failurePolicy").text() {
        Some(policy) => policy == "Fail",
        None => !webhook.configuration().api_version().ends_with("/v1beta1"),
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

/// Whether the namespace selector is known to match.
fn covers_namespace(set: &Set, webhook: &Webhook, name: &'static str) -> bool {
    let namespace = set.get("Namespace", None, name);
    webhook.namespace_selector.requirements().iter().all(|requirement| {
        let Some(namespace) = namespace else {
            return requirement.key == NAMESPACE_NAME_LABEL && requirement.accepts(Some(name));
        };
        // Applying a Namespace keeps the labels that someone else put on it.
        let live = namespace.previous().filter(|it| it.origin() == Origin::Cluster);
        let value =
            namespace_label(namespace, requirement.key).or_else(|| live?.label(requirement.key));
        !value.is_some_and(is_placeholder) && requirement.accepts(value)
    })
}

/// What picks the pods behind the Service, if it is known and has any.
fn server_selector(set: &Set, webhook: &Webhook, namespace: &str, name: &str) -> Option<Selector> {
    let mut services = set.get_all("Service", Some(namespace), name);
    let service = services.find(|it| it.is_applied_with(webhook.configuration()))?;
    let selector = Selector::from_labels(service.at("/spec/selector"));
    (!selector.is_empty() && service.at("/spec/type") != "ExternalName").then_some(selector)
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
