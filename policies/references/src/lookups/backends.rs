//! The Services that routes, webhooks and aggregated APIs send requests to.

use plimsoll_sdk::prelude::*;
use relations::links::{self, Family, Link, Port};

/// Those of context objects too.
pub fn nearby(set: &Set) -> &'static [Link] {
    struct Backends(Vec<Link>);
    &set.shared(|| Backends(links::of_family(set, Family::Backend))).0
}

/// The field with the number or the name of its port, which may be absent.
pub fn port_field(backend: &Link) -> Node {
    let field = match backend.row.port {
        Port::OfEndpoints(pointer) => backend.holder.object().at(pointer),
        Port::Beside(key) => backend.holder.get(key),
        Port::Secure | Port::None => backend.holder.get("port"),
    };
    match field.value() {
        Value::Map if field.get("name").is_empty() => field.get("number"),
        Value::Map => field.get("name"),
        _ => field,
    }
}

/// The number or the name of its port. `None` if any will do, or if it is not yet known.
pub fn wanted_port(backend: &Link) -> Option<Value> {
    let field = port_field(backend);
    match field.value() {
        Value::Absent if backend.row.port == Port::Secure => Some(Value::Int(443)),
        Value::Str(text) if !text.is_empty() && !field.is_placeholder() => {
            Some(text.parse().map_or(Value::Str(text), Value::Int))
        }
        number @ Value::Int(_) => Some(number),
        _ => None,
    }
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
