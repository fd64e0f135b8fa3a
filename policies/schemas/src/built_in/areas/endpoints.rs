//! Endpoints and EndpointSlices.

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("core.EndpointSubset", &[AtLeastOne("addresses notReadyAddresses"), Code("ports", names_its_ports)]),
    ("core.EndpointAddress", &[
        Required("ip"),
        Is("ip", super::services::ROUTABLE_IP),
        Is("hostname", LABEL),
        Is("nodeName", SUBDOMAIN),
    ]),
    ("core.EndpointPort", &[Required("port"), Is("port", PORT), Is("appProtocol", QUALIFIED_NAME), Filled("appProtocol")]),
    ("discovery.EndpointSlice", &[
        Required("addressType"),
        MostItems("endpoints", 1000),
        DistinctBy("ports", "name"),
        When("addressType", "IPv4 IPv6", &[Is("endpoints.addresses", super::services::ROUTABLE_IP)]),
        When("addressType", "IPv4", &[Is("endpoints.addresses", Text(|it| !it.contains(':'), "an IPv4 address"))]),
        When("addressType", "IPv6", &[Is("endpoints.addresses", Text(|it| it.contains(':'), "an IPv6 address"))]),
        When("addressType", "FQDN", &[Is("endpoints.addresses", Text(|it| it.contains('.'), "a full domain name"))]),
    ]),
    ("discovery.Endpoint", &[
        Required("addresses"),
        MostItems("addresses", 100),
        Is("hostname", LABEL),
        Is("nodeName", SUBDOMAIN),
        Filled("hostname nodeName"),
        In("hints.forZones", &[Is("name", LABEL_VALUE)]),
    ]),
    ("discovery.EndpointPort", &[Is("appProtocol", QUALIFIED_NAME), Filled("protocol appProtocol")]),
];

fn names_its_ports(subset: Node, faults: &mut Faults) {
    let ports = subset.get("ports").items();
    for port in
        ports.clone().filter(|port| ports.clone().nth(1).is_some() && port.get("name").is_empty())
    {
        faults.missing(port, &["name"], " when there are several ports");
    }
}
