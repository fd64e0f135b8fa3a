//! The Services that routes, webhooks and aggregated APIs send requests to.

use plimsoll_sdk::prelude::*;

use super::services::KINDS;

pub struct Backend {
    pub service: Reference,
    pub port: Port,
}

#[derive(Clone, Copy)]
pub enum Port {
    /// The field holds the number or the name of a Service's port. Any will do if it is absent.
    OfService(Node),
    /// The same, but 443 if the field is absent.
    Secure(Node),
    /// The field holds the name of a Service's port, or a number on its pods.
    OfEndpoints(Node),
}

/// Every backend in the set, those of context objects too.
pub fn all(set: &Set) -> Vec<Backend> {
    let mut backends = Vec::new();
    for kind in KINDS {
        let read: fn(Object, &mut Vec<Backend>) = match kind.split_once('.').unwrap_or((kind, "")) {
            ("Ingress", _) => of_ingress,
            (_, "gateway.networking.k8s.io") => of_gateway_route,
            ("Route", _) => of_openshift_route,
            ("APIService" | "CustomResourceDefinition", _) => of_api,
            (name, _) if name.ends_with("WebhookConfiguration") => of_webhooks,
            _ => continue,
        };
        set.all(kind).for_each(|object| read(object, &mut backends));
    }
    backends.retain(|backend| !backend.service.name.is_empty());
    backends
}

/// The name and port fields of an Ingress backend, in the old form or the new.
pub fn ingress_fields(backend: Node) -> (Node, Node) {
    let service = backend.get("service");
    if !service.exists() {
        return (backend.get("serviceName"), backend.get("servicePort"));
    }
    let (name, number) = (service.at("/port/name"), service.at("/port/number"));
    (service.get("name"), if name.is_empty() { number } else { name })
}

fn of_ingress(ingress: Object, backends: &mut Vec<Backend>) {
    let spec = ingress.get("spec");
    let paths = spec.get("rules").items().flat_map(|rule| rule.at("/http/paths").items());
    let defaults = [spec.get("defaultBackend"), spec.get("backend")];
    for (name, port) in paths.map(|path| path.get("backend")).chain(defaults).map(ingress_fields) {
        backends.push(Backend { service: Reference::new(name), port: Port::OfService(port) });
    }
}

fn of_gateway_route(route: Object, backends: &mut Vec<Backend>) {
    let mirrors = |it: Node| it.get("filters").items().map(|it| it.at("/requestMirror/backendRef"));
    for rule in route.at("/spec/rules").items() {
        let direct = rule.get("backendRefs").items();
        for target in direct.clone().chain(direct.chain([rule]).flat_map(mirrors)) {
            if is_service(target) && target.get("group").is_empty() {
                let port = Port::OfService(target.get("port"));
                backends.push(Backend { service: named_by(target), port });
            }
        }
    }
}

fn of_openshift_route(route: Object, backends: &mut Vec<Backend>) {
    let port = Port::OfEndpoints(route.at("/spec/port/targetPort"));
    let targets =
        [route.at("/spec/to")].into_iter().chain(route.at("/spec/alternateBackends").items());
    for target in targets.filter(|target| is_service(*target)) {
        backends.push(Backend { service: Reference::new(target.get("name")), port });
    }
}

fn of_webhooks(configuration: Object, backends: &mut Vec<Backend>) {
    let hooks = configuration.get("webhooks").items();
    backends.extend(hooks.map(|hook| called_by_server(hook.at("/clientConfig/service"))));
}

fn of_api(api: Object, backends: &mut Vec<Backend>) {
    let converter = api.at("/spec/conversion/webhook/clientConfig/service");
    backends.push(called_by_server(api.at("/spec/service").or(converter)));
}

fn called_by_server(target: Node) -> Backend {
    Backend { service: named_by(target), port: Port::Secure(target.get("port")) }
}

fn named_by(target: Node) -> Reference {
    let reference = Reference::new(target.get("name"));
    reference.in_namespace(target.get("namespace").text().or(reference.namespace))
}

fn is_service(target: Node) -> bool {
    target.get("kind").text().is_none_or(|kind| kind == "Service")
}
