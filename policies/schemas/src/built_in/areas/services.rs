//! Services.

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("core.Service", &[Required("spec")]),
    ("core.ServiceSpec", &[
        When("type", "ClusterIP -", &[
            Code("", has_ports),
            In("ports", &[Forbidden("nodePort")]),
            When("externalIPs", "-", &[Forbidden("externalTrafficPolicy")]),
        ]),
        When("type", "NodePort LoadBalancer", &[
            Required("ports"),
            Is("clusterIP clusterIPs", Text(|it| it != "None", "an address or nothing: a Service cannot be headless")),
            DistinctBy("ports", "nodePort,protocol"),
            Code("ports", usual_node_ports),
        ]),
        When("type", "ExternalName", &[
            Required("externalName"),
            Is("externalName", Text(|it| is(it.strip_suffix('.').unwrap_or(it), relations::name_syntax::SUBDOMAIN), "a host name, with no scheme or port")),
            Forbidden("clusterIP clusterIPs ipFamilies ipFamilyPolicy externalTrafficPolicy"),
        ]),
        When("type", "ClusterIP NodePort ExternalName -", &[
            Forbidden("loadBalancerSourceRanges healthCheckNodePort"),
            Absent("allocateLoadBalancerNodePorts loadBalancerClass"),
        ]),
        When("externalTrafficPolicy", "Cluster -", &[Forbidden("healthCheckNodePort")]),
        When("clusterIP", "-", &[Forbidden("clusterIPs")]),
        Is("clusterIP clusterIPs", Text(|it| it == "None" || relations::text::is_ip(it), "an IP address or `None`")),
        Code("clusterIPs", first_address),
        Is("externalIPs", ROUTABLE_IP),
        Is("loadBalancerSourceRanges", Text(|it| relations::text::Cidr::parse(it.trim()).is_some(), "a range such as `10.0.0.0/8`")),
        Is("loadBalancerClass", QUALIFIED_NAME),
        Is("healthCheckNodePort", OPTIONAL_PORT),
        Is("ipFamilies", Among("IPv4 IPv6")),
        Filled("ipFamilyPolicy internalTrafficPolicy loadBalancerClass trafficDistribution"),
        Distinct("ports ipFamilies"),
        MostItems("clusterIPs", 2),
        When("ipFamilyPolicy", "SingleStack", &[MostItems("ipFamilies", 1), MostItems("clusterIPs", 1)]),
        When("sessionAffinity", "ClientIP", &[Is("sessionAffinityConfig.clientIP.timeoutSeconds", Between(1, 86400))]),
        Is("trafficDistribution", Among("PreferClose PreferSameZone PreferSameNode")),
        Before(34, &[Is("trafficDistribution", Among("PreferClose"))]),
        Gated(31, "trafficDistribution"),
    ]),
    ("core.ServicePort", &[
        Required("port"),
        Is("port", PORT),
        Is("targetPort nodePort", OPTIONAL_PORT),
        Is("appProtocol", QUALIFIED_NAME),
        Filled("appProtocol"),
    ]),
];

pub const ROUTABLE_IP: Form =
    Text(is_routable, "an IP address that is not unspecified, loopback or link-local");

fn is_routable(text: &str) -> bool {
    match relations::text::ipv4(text) {
        Some(bytes) => !matches!(bytes, [0, 0, 0, 0] | [127, ..] | [169, 254, ..] | [224, 0, 0, _]),
        None => relations::text::ipv6(text).is_some_and(|it| {
            !it.is_unspecified() && !it.is_loopback() && !it.is_unicast_link_local()
        }),
    }
}

fn has_ports(spec: Node, faults: &mut Faults) {
    let address = spec.get("clusterIP");
    if !is_set(spec.get("ports")) && address.text().is_none_or(relations::text::is_ip) {
        faults
            .missing(spec, &["ports"], " unless `clusterIP` is `None`")
            .absent
            .extend(["clusterIP", "type"]);
    }
}

/// A server's flags can give it another range.
fn usual_node_ports(spec: Node, faults: &mut Faults) {
    for field in spec.get("ports").items().map(|port| port.get("nodePort")) {
        if matches!(field.as_i64(), Some(1..30000 | 32768..=65535)) {
            let help =
                "use a port from 30000 to 32767, unless your servers are set to allow others";
            faults.invalid(field, "is outside the usual range", help).is_certain = false;
        }
    }
}

fn first_address(spec: Node, faults: &mut Faults) {
    let first = spec.at("/clusterIPs/0");
    if settled(first).zip(settled(spec.get("clusterIP"))).is_some_and(|(first, own)| first != own) {
        faults.not_a(first, "the value of `clusterIP`");
    }
}
