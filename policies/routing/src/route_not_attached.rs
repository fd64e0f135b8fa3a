use plimsoll_sdk::prelude::*;
use relations::NAMESPACE_NAME_LABEL;
use relations::certainty::unfit;
use relations::links::{self, Family, Link};
use relations::wording::report_missing;

use crate::gateway_api::{GATEWAY, ROUTES, routes};

/// A Gateway API route has no parent, or its Gateway or listener is absent or does not admit it.
///
/// The route is accepted by the server and attaches to nothing, so its host answers 404 or not at all.
///
/// ```yaml
/// kind: HTTPRoute
/// metadata: {name: till, namespace: shop}
/// spec:
///   parentRefs: [{name: edge, namespace: gateways}]    # whose listeners have no `allowedRoutes`
/// ```
///
/// Name a Gateway with its namespace. One of its listeners must have the `sectionName` and `port` that
/// the route asks for, a protocol for its kind and a host name in common, and admit its namespace:
///
/// ```yaml
/// allowedRoutes:
///   namespaces: {from: All}
/// ```
///
/// A Gateway is missing only where the input is complete for its namespace, where a chart names it
/// after its release, or where an unused one has nearly its name. It leaves alone parents of other
/// kinds, such as a mesh's Services, routes that ask for a default Gateway, and routes that another
/// delegates to.
#[rule(
    severity = "warning",
    kinds = ROUTES,
    context = ["Namespace", "Gateway.gateway.networking.k8s.io"]
)]
fn route_not_attached(set: &Set, report: &mut Report) {
    let all_rules = set.all(ROUTES[1]).flat_map(|it| it.at("/spec/rules").items());
    let delegates = all_rules
        .flat_map(|it| it.get("backendRefs").items())
        .any(|it| it.get("kind") == "HTTPRoute");
    for route in routes(set).filter(|it| it.at("/spec/parentRefs").is_empty() && !delegates) {
        if route.at("/spec/useDefaultGateways").text().is_none_or(|it| it == "None") {
            report
                .at(
                    route.get("spec"),
                    format!("{route} has no `parentRefs`, so no Gateway serves it"),
                )
                .field("/parentRefs")
                .help("name a Gateway in `spec.parentRefs`");
        }
    }

    let parents = links::of_family(set, Family::Parent);
    for found in set.missing(GATEWAY, parents.iter().map(|it| it.reference)) {
        report_missing(report, &format!("{} attaches to", found.0.field.object()), GATEWAY, &found);
    }
    for parent in &parents {
        let admits = |gateway| refusal(set, parent, gateway).is_none();
        let Some(gateway) = unfit(set, GATEWAY, parent.reference, &admits) else { continue };
        let Some((reason, help)) = refusal(set, parent, gateway) else { continue };
        let route = parent.holder.object();
        report
            .at(parent.reference.field, format!("{route} attaches to {gateway}, which {reason}"))
            .help(help)
            .related(gateway.at("/spec/listeners"), format!("the listeners of {gateway}"));
    }
}

/// Narrows the listeners down, and gives the test that left none, with its remedy.
fn refusal(set: &Set, parent: &Link, gateway: Object) -> Option<(String, &'static str)> {
    let route = parent.holder.object();
    let (section, port) = (parent.holder.get("sectionName"), parent.holder.get("port"));
    let agrees = |wanted: Node, own: Node| {
        wanted.is_empty() || wanted == own || wanted.is_placeholder() || own.is_placeholder()
    };
    let mut listeners: Vec<_> = gateway.at("/spec/listeners").items().collect();
    if listeners.is_empty() {
        return None;
    }
    let mut leaves_none = |fits: &dyn Fn(Node) -> bool| {
        listeners.retain(|it| fits(*it));
        listeners.is_empty()
    };
    if leaves_none(&|it| agrees(section, it.get("name"))) {
        Some((format!("has no listener `{section}`"), "use the `name` of one of its listeners"))
    } else if leaves_none(&|it| agrees(port, it.get("port"))) {
        Some((
            format!("has no such listener on port {port}"),
            "use the `port` of one of its listeners",
        ))
    } else if leaves_none(&|it| takes_kind(it, route.kind())) {
        let help =
            "use the kind of route that the listener's `protocol` and `allowedRoutes.kinds` take";
        Some((format!("admits no {} there", route.kind()), help))
    } else if leaves_none(&|it| takes_namespace(set, it, route)) {
        let help = "let the listener's `allowedRoutes.namespaces` admit it; the default is its own namespace only";
        Some(("admits no route from that namespace".into(), help))
    } else if leaves_none(&|it| shares_host(it, route)) {
        Some((
            "listens for none of its host names".into(),
            "make `hostnames` and the listener's `hostname` agree",
        ))
    } else {
        None
    }
}

fn takes_kind(listener: Node, kind: &str) -> bool {
    let listed = listener.at("/allowedRoutes/kinds");
    if !listed.is_empty() {
        return listed.items().any(|it| it.get("kind") == kind);
    }
    match listener.get("protocol").as_str() {
        Some("HTTP" | "HTTPS") => matches!(kind, "HTTPRoute" | "GRPCRoute"),
        Some("TLS") => matches!(kind, "TLSRoute" | "TCPRoute"),
        Some("TCP") => kind == "TCPRoute",
        Some("UDP") => kind == "UDPRoute",
        _ => true,
    }
}

fn takes_namespace(set: &Set, listener: Node, route: Object) -> bool {
    let Some(namespace) = route.namespace().filter(|it| !is_placeholder(it)) else { return true };
    let choice = listener.at("/allowedRoutes/namespaces");
    match choice.get("from").text() {
        None | Some("Same") => {
            listener.object().namespace().is_none_or(|it| it == namespace || is_placeholder(it))
        }
        Some("Selector") => {
            let (selector, known) =
                (Selector::new(choice.get("selector")), set.get("Namespace", None, namespace));
            selector.has_placeholder()
                || selector.requirements().iter().all(|it| match it.key {
                    NAMESPACE_NAME_LABEL => it.accepts(Some(namespace)),
                    key => known.is_none_or(|known| it.accepts(known.label(key))),
                })
        }
        Some(_) => true,
    }
}

fn shares_host(listener: Node, route: Object) -> bool {
    let (Some(own), hosts) = (listener.get("hostname").text(), route.at("/spec/hostnames")) else {
        return true;
    };
    let covers = |pattern: &str, host: &str| {
        pattern == host
            || is_placeholder(pattern)
            || pattern.strip_prefix('*').is_some_and(|it| host.ends_with(it))
    };
    hosts.is_empty() || hosts.strings().any(|host| covers(own, host) || covers(host, own))
}
