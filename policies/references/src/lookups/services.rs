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
    "IngressRoute.traefik.io",
    "ServiceEntry.networking.istio.io",
    "VirtualService.networking.istio.io",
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
        return set.missing(SERVICE, references);
    }
    let uses = (backends::nearby(set).iter().map(|it| it.reference))
        .chain(host_names::nearby(set, host_names::CLUSTER_DOMAIN).into_iter().map(|it| it.service))
        .chain(governing(set));
    references.extend(uses.map(|it| it.optional(true)).chain(mesh_entries(set)));
    set.missing(SERVICE, references)
}

/// Each StatefulSet's `serviceName`.
pub fn governing(set: &Set) -> impl Iterator<Item = Reference> + use<> {
    set.nearby("StatefulSet").map(|it| Reference::new(it.at("/spec/serviceName")))
}

/// The hosts that Istio's ServiceEntries add, which its routes name like Services.
pub fn mesh_entries(set: &Set) -> impl Iterator<Item = Reference> + use<> {
    let hosts =
        set.all("ServiceEntry.networking.istio.io").flat_map(|it| it.at("/spec/hosts").items());
    hosts.filter_map(|field| {
        let host = field.text()?;
        let name = host
            .strip_suffix(".svc.cluster.local")
            .map_or(Some(host), |it| it.split('.').next())?;
        Some(Reference::new(field).named(name).in_namespace(None).creates())
    })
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
