//! Ingresses and their classes.

use relations::name_syntax;

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("networking.Ingress", &[Required("spec"), Code("spec", one_class)]),
    ("networking.IngressSpec", &[
        AtLeastOne("rules defaultBackend"),
        Is("ingressClassName", SUBDOMAIN),
        Filled("ingressClassName"),
    ]),
    ("networking.IngressTLS", &[Is("hosts", HOST), Is("secretName", SUBDOMAIN)]),
    ("networking.IngressRule", &[Is("host", HOST), Is("host", Text(|it| !relations::text::is_ip(it), "a host name, and not an address"))]),
    ("networking.HTTPIngressRuleValue", &[Required("paths")]),
    ("networking.HTTPIngressPath", &[
        Required("pathType backend"),
        Is("path", ABSOLUTE_PATH),
        When("pathType", "Exact Prefix", &[
            Required("path"),
            Is("path", Text(is_plain_path, "a path without `//`, `.`, `..` or `%2F`")),
        ]),
    ]),
    ("networking.IngressBackend", &[
        OneOf("service resource"),
        In("resource", &[Required("kind name"), Is("kind name", PATH_SEGMENT), Is("apiGroup", SUBDOMAIN), Filled("apiGroup")]),
    ]),
    ("networking.IngressServiceBackend", &[Required("name port"), Is("name", LABEL), Before(36, &[Is("name", SERVICE_NAME)])]),
    ("networking.ServiceBackendPort", &[OneOf("number name"), Is("number", OPTIONAL_PORT)]),
    ("networking.IngressClass", &[Required("spec")]),
    ("networking.IngressClassSpec", &[Required("controller"), Is("controller", PREFIXED_NAME)]),
    ("networking.IngressClassParametersReference", &[
        Required("kind name"),
        Is("kind name", PATH_SEGMENT),
        Is("apiGroup", SUBDOMAIN),
        Filled("apiGroup scope"),
        Is("scope", Among("Cluster Namespace")),
        When("scope", "Namespace", &[Required("namespace"), Is("namespace", LABEL)]),
        When("scope", "Cluster -", &[Absent("namespace")]),
    ]),
];

const HOST: Form = Text(
    |it| is(it.strip_prefix("*.").unwrap_or(it), name_syntax::SUBDOMAIN),
    "a lower-case host name with no scheme, port or path; it may start with `*.`",
);

fn is_plain_path(path: &str) -> bool {
    !words("// /./ /../ %2f %2F").any(|it| path.contains(it))
        && !path.ends_with("/..")
        && !path.ends_with("/.")
}

fn one_class(ingress: Node, faults: &mut Faults) {
    let annotation = ingress.object().annotations().get("kubernetes.io/ingress.class");
    let class = settled(ingress.get("spec").get("ingressClassName"));
    if class.zip(settled(annotation)).is_some_and(|(class, annotated)| class != annotated) {
        faults.invalid(annotation, "differs from `ingressClassName`", "remove the annotation");
    }
}
