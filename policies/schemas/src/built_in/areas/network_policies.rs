//! NetworkPolicies.

use relations::text::Cidr;

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("networking.NetworkPolicySpec", &[MostItems("policyTypes", 2), Is("policyTypes", NOT_EMPTY)]),
    ("networking.NetworkPolicyPeer", &[
        AtLeastOne("podSelector namespaceSelector ipBlock"),
        When("ipBlock", "+", &[Absent("podSelector namespaceSelector")]),
    ]),
    ("networking.NetworkPolicyPort", &[Is("port endPort", PORT), Filled("port protocol"), NotAbove("port", "endPort"), Code("endPort", range_has_start)]),
    ("networking.IPBlock", &[Required("cidr"), Is("cidr except", CIDR), Code("except", exceptions)]),
    ("networking.ServiceCIDRSpec", &[Required("cidrs"), Is("cidrs", CIDR), MostItems("cidrs", 2)]),
];

fn range_has_start(port: Node, faults: &mut Faults) {
    if !port.get("port").exists() {
        faults.missing(port, &["port"], " with `endPort`");
    } else if settled(port.get("port")).is_some() {
        faults.not_a(port.get("port"), "a number with `endPort`");
    }
}

fn exceptions(block: Node, faults: &mut Faults) {
    let range = |field: Node| Cidr::parse(field.as_str()?);
    let Some(outer) = range(block.get("cidr")) else { return };
    for field in block.get("except").items() {
        if range(field).is_some_and(|inner| !inner.is_strictly_within(outer)) {
            faults.not_a(field, "a smaller range that lies within `cidr`");
        }
    }
}
