//! The three ways to name a Service: as a backend, by its host name, and from a StatefulSet.

use plimsoll_sdk::prelude::*;

use super::{backends, host_names};

pub const SERVICE: &str = "Service";

/// What a rule must read to call [`missing`].
pub const KINDS: &[&str] = &[
    SERVICE,
    "workloads",
    "ConfigMap",
    "Ingress",
    "GRPCRoute.gateway.networking.k8s.io",
    "HTTPRoute.gateway.networking.k8s.io",
    "TCPRoute.gateway.networking.k8s.io",
    "TLSRoute.gateway.networking.k8s.io",
    "UDPRoute.gateway.networking.k8s.io",
    "Route.route.openshift.io",
    "MutatingWebhookConfiguration",
    "ValidatingWebhookConfiguration",
    "CustomResourceDefinition",
    "APIService",
];

/// As [`Set::missing`]. A Service that is named in any other way is in use, and so is no near miss.
pub fn missing(set: &Set, mut references: Vec<Reference>) -> Vec<(Reference, Absence)> {
    references.retain(|it| (it.namespace, it.name) != (Some("default"), "kubernetes"));
    let is_in_doubt = |it: &Reference| {
        it.field.object().is_checked() && set.get(SERVICE, it.namespace, it.name).is_none()
    };
    if !references.iter().any(is_in_doubt) {
        return Vec::new();
    }
    let uses = (backends::all(set).into_iter().map(|it| it.service))
        .chain(host_names::all(set, host_names::CLUSTER_DOMAIN).into_iter().map(|it| it.service))
        .chain(governing(set));
    references.extend(uses.map(|it| it.optional(true)));
    set.missing(SERVICE, references)
}

/// Each StatefulSet's `serviceName`.
pub fn governing(set: &Set) -> impl Iterator<Item = Reference> + use<> {
    set.all("StatefulSet").map(|it| Reference::new(it.at("/spec/serviceName")))
}

pub fn is_alias(service: Object) -> bool {
    service.at("/spec/type") == "ExternalName"
}

pub fn may_be_headless(service: Object) -> bool {
    let address = service.at("/spec/clusterIP").or(service.at("/spec/clusterIPs/0"));
    address == "None" || address.is_placeholder()
}

/// Whether the field `key` of one of its ports is, or may become, what is wanted.
pub fn has_port(service: Object, key: &str, is_wanted: &dyn Fn(Node) -> bool) -> bool {
    let mut fields = service.at("/spec/ports").items().map(|port| port.get(key));
    fields.any(|field| is_wanted(field) || field.is_placeholder())
}

/// `None` for a Service that takes no traffic by its selector.
pub fn pod_selector(service: Object) -> Option<Selector> {
    let selector = Selector::from_labels(service.at("/spec/selector"));
    (!selector.is_empty() && !is_alias(service)).then_some(selector)
}
