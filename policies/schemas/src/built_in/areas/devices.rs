//! Claims for devices, and their classes.

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("resource.ResourceClaimTemplateSpec", &[In("metadata", super::metadata::OF_CLAIM_TEMPLATES)]),
    ("resource.DeviceClaim", &[
        DistinctBy("requests", "name"),
        MostItems("requests", 32),
        In("config", &[Required("opaque")]),
        Code("config constraints", names_requests),
    ]),
    ("resource.DeviceConstraint", &[
        AtLeastOne("matchAttribute distinctAttribute"),
        Is("matchAttribute", PREFIXED_NAME),
    ]),
    ("resource.DeviceRequest", &[Required("name"), Is("name", LABEL), OneOf("exactly firstAvailable")]),
    ("resource.ExactDeviceRequest resource.DeviceSubRequest", &[
        Required("deviceClassName"),
        Is("deviceClassName", SUBDOMAIN),
        Is("allocationMode", Among("ExactCount All")),
        Is("count", NOT_NEGATIVE),
        When("allocationMode", "All", &[Forbidden("count")]),
        Ignored("tolerations"),
    ]),
    ("resource.DeviceSelector", &[Required("cel"), In("cel", &[Required("expression")])]),
    ("resource.OpaqueDeviceConfiguration", &[Required("driver parameters"), Is("driver", DRIVER_NAME)]),
    ("resource.DeviceTaint", &[Unlisted("effect")]),
];

fn names_requests(claim: Node, faults: &mut Faults) {
    let names = claim.get("requests").items().take(32).map(|request| request.get("name"));
    let users = claim.get("config").items().chain(claim.get("constraints").items());
    for field in users.flat_map(|user| user.get("requests").items()) {
        let Some(text) = field.as_str().filter(|it| !is_placeholder(it)) else { continue };
        if names
            .clone()
            .all(|it| it != relations::text::split(text, b'/').0 && !it.is_placeholder())
        {
            faults.not_a(field, "the name of one of the claim's `requests`").absent =
                vec!["requests", "name"];
        }
    }
}
