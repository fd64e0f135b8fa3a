use plimsoll_sdk::prelude::*;

use crate::lookups::backends::ingress_fields;
use crate::lookups::rivals::Rivals;

const ALB_GROUP: &str = "alb.ingress.kubernetes.io/group.name";
const ALB_CONDITIONS: &str = "alb.ingress.kubernetes.io/conditions.";
const ENTRY_POINTS: &str = "traefik.ingress.kubernetes.io/router.entrypoints";

/// Two Ingresses of one class claim the same host and path.
///
/// The controller serves only one of them, often the older, or its webhook refuses the second. The
/// other backend gets no traffic. Namespaces do not keep them apart.
///
/// ```yaml
/// rules:                      # in two Ingresses
///   - host: shop.example.com
///     http:
///       paths: [{path: /, pathType: Prefix, backend: ...}]
/// ```
///
/// Give each its own host, path or class:
///
/// ```yaml
///       paths: [{path: /admin, pathType: Prefix, backend: ...}]
/// ```
///
/// It leaves alone canaries; an `Exact` path beside a prefix, which it overrides by design; Ingresses
/// on different Traefik entry points; and those that each get a load balancer of their own, as with
/// the classes `gce` and, outside a group, `alb`.
#[rule(severity = "warning", kinds = ["Ingress", "IngressClass"])]
fn ingress_path_conflict(set: &Set, report: &mut Report) {
    let is_default = |class: &Object| {
        class.annotation("ingressclass.kubernetes.io/is-default-class") == Some("true")
    };
    let default_class = set.all("IngressClass").find(is_default).map_or("", Object::name);
    let mut rivals = Rivals::default();
    for ingress in set.nearby("Ingress").filter(|it| !is_canary(*it)) {
        let Some(listener) = listener(ingress, default_class) else { continue };
        for rule in ingress.at("/spec/rules").items() {
            let host = rule.get("host").as_str().unwrap_or_default().to_ascii_lowercase();
            for entry in rule.at("/http/paths").items().filter(|it| !is_conditional(*it)) {
                let field = Some(entry.get("path")).filter(|it| it.exists()).unwrap_or(entry);
                let path = entry.get("path").text().unwrap_or("/");
                let is_exact = entry.get("pathType") == "Exact";
                let matched = if is_exact { path } else { path.trim_end_matches('/') };
                let claim = [&*listener, &host, matched, if is_exact { "=" } else { "" }].join(" ");
                if is_placeholder(&claim) {
                    continue;
                }
                if ingress.is_checked()
                    && let Some(other) = rivals.before(&claim, ingress)
                {
                    let host = if host.is_empty() { "*" } else { &host };
                    report
                        .at(
                            field,
                            format!("{ingress} and {} both claim {host}{path}", other.object()),
                        )
                        .help("change the host, the path or the class of one, or remove it")
                        .related(other, "the other claim");
                }
                rivals.add(&claim, field);
            }
        }
    }
}

fn is_canary(ingress: Object) -> bool {
    let mut annotations = ingress.annotations().entries();
    annotations.any(|(key, value)| {
        key.ends_with("/canary") && value != "false" && value.as_bool() != Some(false)
    })
}

/// What an Ingress shares with those that it can clash with. `None` if it is on its own.
fn listener(ingress: Object, default_class: &'static str) -> Option<String> {
    let class = (ingress.at("/spec/ingressClassName").text())
        .or(ingress.annotation("kubernetes.io/ingress.class"))
        .unwrap_or(default_class);
    let group = ingress.annotation(ALB_GROUP);
    let is_alone = matches!(class, "gce" | "gce-internal") || (class == "alb" && group.is_none());
    let entry_points = ingress.annotation(ENTRY_POINTS).unwrap_or_default();
    (!is_alone).then(|| [class, group.unwrap_or_default(), entry_points].join(" "))
}

/// The AWS controller can tell equal paths apart by headers and the like, set in annotations.
fn is_conditional(entry: Node) -> bool {
    let (name, port) = ingress_fields(entry.get("backend"));
    let annotation = || [ALB_CONDITIONS, name.as_str().unwrap_or_default()].concat();
    port == "use-annotation" || entry.object().annotations().get(&annotation()).exists()
}
