//! The resources that containers ask for.

use relations::name_syntax::Syntax;

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("core.ResourceRequirements", &[Keys("limits requests", CONTAINER_RESOURCE), Code("limits requests", exclusive), Code("claims", claims), Gated(34, "claims")]),
    ("core.ResourceClaim", &[Required("name"), Is("request", LABEL)]),
];

pub const CONTAINER_RESOURCE: Form = Text(
    is_container_resource,
    "`cpu`, `memory`, `ephemeral-storage`, `hugepages-SIZE`, or a name such as `nvidia.com/gpu`",
);

pub const POD_RESOURCE: Form = Text(
    |it| matches!(it, "cpu" | "memory") || it.starts_with("hugepages-"),
    "`cpu`, `memory` or `hugepages-SIZE`",
);

/// A pod's own resources bound those of its containers.
pub fn pod_covers_containers(spec: Node, faults: &mut Faults) {
    for name in ["cpu", "memory"] {
        let field = |holder: Node, side| holder.get("resources").get(side).get(name);
        let amounts = |side| {
            let containers = spec.get("containers").items();
            containers
                .filter_map(move |it| field(it, side).or(field(it, "limits")).as_quantity())
                .map(Quantity::as_f64)
        };
        let (request, limit) = (field(spec, "requests"), field(spec, "limits"));
        for (own, needed) in [
            (request.or(limit), amounts("requests").sum::<f64>()),
            (limit, amounts("limits").fold(0.0, f64::max)),
        ] {
            // The sum is a little off, as in 0.1 + 0.2.
            if own.as_quantity().is_some_and(|it| (0.0..needed - 1e-4).contains(&it.as_f64())) {
                faults.invalid(
                    own,
                    "is less than the pod's containers ask for",
                    "raise it, or lower theirs",
                );
            }
        }
    }
}

fn is_container_resource(name: &str) -> bool {
    matches!(name, "cpu" | "memory" | "ephemeral-storage")
        || (is(name, Syntax::LabelKey)
            && (name.starts_with("hugepages-") || name.contains('/'))
            && !(is_extended(name) && name.starts_with("requests.")))
}

pub fn is_extended(name: &str) -> bool {
    name.contains('/') && !name.contains("kubernetes.io/")
}

/// Huge pages and extended resources cannot be overcommitted, or split.
fn exclusive(resources: Node, faults: &mut Faults) {
    let (requests, limits) = (resources.get("requests"), resources.get("limits"));
    for (name, field) in requests.entries().chain(limits.entries()) {
        if matches!(name, "cpu" | "memory") || is_placeholder(name) {
            continue;
        }
        let page = name.strip_prefix("hugepages-");
        let Some(amount) = field.as_quantity().filter(|_| page.is_some() || is_extended(name))
        else {
            continue;
        };
        let unit = page.map_or(Some(1.0), |size| Quantity::parse(size).map(Quantity::as_f64));
        let has = |name| requests.has_key(name) || limits.has_key(name);
        if unit.is_none_or(|unit| (amount.as_f64() / unit).fract() != 0.0) {
            faults.not_a(
                field,
                if page.is_some() { "a whole number of pages" } else { "a whole number" },
            );
        } else if !limits.has_key(name)
            || limits.get(name).as_quantity().is_some_and(|it| it > amount)
        {
            let help = "set the limit to the same amount: this resource cannot be overcommitted";
            faults.invalid(field, "has no equal limit", help).absent = vec!["limits"];
        } else if page.is_some() && !has("cpu") && !has("memory") {
            faults.invalid(
                resources,
                "has huge pages, and no `cpu` or `memory`",
                "request one of them too",
            );
        }
    }
}

fn claims(resources: Node, faults: &mut Faults) {
    let Some(workload) = resources.object().as_workload() else { return };
    let known = workload.pod_spec().get("resourceClaims");
    let mut seen = rustc_hash::FxHashSet::default();
    for claim in resources.get("claims").items() {
        let Some(name) = settled(claim.get("name")) else { continue };
        if !seen.insert((name, claim.get("request").text())) {
            faults.repeated(claim, "name");
        } else if known.items().all(|it| it.get("name") != name) && !is_unsettled(known) {
            let fault = faults.not_a(claim.get("name"), "a name from the pod's `resourceClaims`");
            fault.absent = vec!["resourceClaims", "name"];
        }
    }
}
