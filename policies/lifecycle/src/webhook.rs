//! An entry of a webhook configuration, and the requests that its rules match.

use std::fmt;

use plimsoll_sdk::prelude::*;
use relations::NAMESPACE_NAME_LABEL;

const MUTATING: &str = "MutatingWebhookConfiguration";
const VALIDATING: &str = "ValidatingWebhookConfiguration";

pub struct Webhook {
    pub entry: Node,
    pub is_mutating: bool,
    pub endpoint: Endpoint,
    pub namespace_selector: Selector,
    pub object_selector: Selector,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Endpoint {
    Url(&'static str),
    Service { namespace: &'static str, name: &'static str, port: i64, path: &'static str },
}

/// The entries whose endpoint and selectors are known: the mutating, then the validating. In each,
/// those of context objects come first.
pub fn webhooks(set: &Set) -> Vec<Webhook> {
    let mut webhooks = Vec::new();
    for kind in [MUTATING, VALIDATING] {
        let context = set.all(kind).filter(|it| !it.is_checked());
        for configuration in context.chain(set.checked(kind)) {
            let entries = configuration.get("webhooks").items();
            webhooks.extend(entries.filter_map(|entry| Webhook::new(entry, kind == MUTATING)));
        }
    }
    webhooks
}

impl Webhook {
    fn new(entry: Node, is_mutating: bool) -> Option<Self> {
        let endpoint = Endpoint::new(entry.get("clientConfig"))?;
        let namespace_selector = Selector::new(entry.get("namespaceSelector"));
        let object_selector = Selector::new(entry.get("objectSelector"));
        let is_settled =
            !namespace_selector.has_placeholder() && !object_selector.has_placeholder();
        is_settled.then_some(Self {
            entry,
            is_mutating,
            endpoint,
            namespace_selector,
            object_selector,
        })
    }

    pub fn name(&self) -> &'static str {
        self.entry.get("name").as_str().unwrap_or_default()
    }

    pub fn configuration(&self) -> Object {
        self.entry.object()
    }

    pub fn rules(&self) -> impl Iterator<Item = Node> + Clone + use<> {
        self.entry.get("rules").items()
    }

    /// The expressions of its `matchConditions`, all of which a request must satisfy.
    pub fn conditions(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        let conditions = self.entry.get("matchConditions").items();
        conditions.filter_map(|condition| condition.get("expression").as_str()).map(str::trim)
    }
}

impl Endpoint {
    fn new(client: Node) -> Option<Self> {
        let settled = |field: Node| field.text().filter(|text| !is_placeholder(text));
        let service = client.get("service");
        if !service.exists() {
            return settled(client.get("url")).map(Self::Url);
        }
        let (port, path) = (service.get("port"), service.get("path"));
        Some(Self::Service {
            namespace: settled(service.get("namespace"))?,
            name: settled(service.get("name"))?,
            port: if port.exists() { port.as_i64()? } else { 443 },
            path: if path.is_empty() { "/" } else { settled(path)? },
        })
    }
}

/// Whether two values of a rule's field have something in common.
pub fn meet(one: &str, other: &str) -> bool {
    one == other || one == "*" || other == "*"
}

/// As [`meet`], for resources: `*` meets `pods` but not `pods/exec`, and `pods/*` meets both.
pub fn resources_meet(one: &str, other: &str) -> bool {
    let (one, other) = (split_resource(one), split_resource(other));
    meet(one.0, other.0) && meet(one.1, other.1)
}

/// The resource and the subresource.
pub fn split_resource(text: &str) -> (&str, &str) {
    text.split_once('/').unwrap_or((text, ""))
}

pub fn scope_of(rule: Node) -> &'static str {
    rule.get("scope").text().unwrap_or("*")
}

pub fn namespace_label(namespace: Object, key: &str) -> Option<&'static str> {
    if key == NAMESPACE_NAME_LABEL { Some(namespace.name()) } else { namespace.label(key) }
}

pub fn fails_closed(webhook: &Webhook) -> bool {
    match webhook.entry.get("failurePolicy").text() {
        Some(policy) => policy == "Fail",
        None => !webhook.configuration().api_version().ends_with("/v1beta1"),
    }
}

/// Whether the namespace selector is known to match.
pub fn covers_namespace(set: &Set, webhook: &Webhook, name: &'static str) -> bool {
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
pub fn server_selector(
    set: &Set,
    webhook: &Webhook,
    namespace: &str,
    name: &str,
) -> Option<Selector> {
    let mut services = set.get_all("Service", Some(namespace), name);
    let service = services.find(|it| it.is_applied_with(webhook.configuration()))?;
    let selector = Selector::from_labels(service.at("/spec/selector"));
    (!selector.is_empty() && service.at("/spec/type") != "ExternalName").then_some(selector)
}

impl fmt::Display for Webhook {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "webhook `{}` of {}", self.name(), self.configuration())
    }
}
