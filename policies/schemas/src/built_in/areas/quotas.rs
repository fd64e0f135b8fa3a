//! ResourceQuotas and LimitRanges.

use relations::name_syntax::Syntax;

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("core.ResourceQuotaSpec", &[Keys("hard", QUOTA_RESOURCE), Is("scopes", NOT_EMPTY), Code("hard", quota)]),
    ("core.ScopedResourceSelectorRequirement", &[
        Required("scopeName operator"),
        When("scopeName", "BestEffort NotBestEffort Terminating NotTerminating CrossNamespacePodAffinity", &[Is("operator", Among("Exists"))]),
        When("operator", "In NotIn", &[Required("values")]),
        When("operator", "Exists DoesNotExist", &[Forbidden("values")]),
    ]),
    ("core.LimitRangeSpec", &[DistinctBy("limits", "type")]),
    ("core.LimitRangeItem", &[
        Required("type"),
        Is("type", Text(|it| (it.contains('/') && is(it, Syntax::LabelKey)) || matches!(it, "Pod" | "Container" | "PersistentVolumeClaim"), "`Pod`, `Container` or `PersistentVolumeClaim`")),
        When("type", "Pod Container", &[Keys("min max default defaultRequest maxLimitRequestRatio", super::resources::CONTAINER_RESOURCE)]),
        When("type", "PersistentVolumeClaim", &[Keys("min max default defaultRequest maxLimitRequestRatio", QUOTA_RESOURCE)]),
        Code("", limits),
    ]),
];

const QUOTA_RESOURCE: Form = Text(
    |it| {
        is(it, Syntax::LabelKey)
            && (it.contains('/')
                || is_compute(it)
                || is_count(it)
                || matches!(it, "requests.storage" | "storage"))
    },
    "a resource such as `requests.cpu`, `limits.memory`, `pods` or `count/deployments.apps`",
);

fn is_compute(name: &str) -> bool {
    let bare = name.strip_prefix("requests.").or(name.strip_prefix("limits.")).unwrap_or(name);
    matches!(bare, "cpu" | "memory" | "ephemeral-storage")
        || (bare.starts_with("hugepages-") && !name.starts_with("limits."))
}

fn is_count(name: &str) -> bool {
    let counts = "pods services replicationcontrollers resourcequotas secrets configmaps \
                  persistentvolumeclaims services.nodeports services.loadbalancers";
    words(counts).any(|it| it == name)
}

fn quota(spec: Node, faults: &mut Faults) {
    let selected = spec.at("/scopeSelector/matchExpressions").items().map(|it| it.get("scopeName"));
    let has =
        |scope: &str| spec.get("scopes").contains(scope) || selected.clone().any(|it| it == scope);
    let only_pods = has("BestEffort");
    let is_about_pods =
        words("Terminating NotTerminating NotBestEffort PriorityClass CrossNamespacePodAffinity")
            .any(has);
    for (name, field) in spec.get("hard").entries() {
        let is_counted = is_count(name)
            || (super::resources::is_extended(name) && !name.starts_with("requests."));
        let fits_pods = name.ends_with("cpu") || name.ends_with("memory");
        if is_counted && field.as_quantity().is_some_and(|it| it.as_f64().fract() != 0.0) {
            faults.not_a(field, "a whole number");
        } else if (only_pods || (is_about_pods && !fits_pods))
            && name != "pods"
            && !name.contains('/')
            && !is_placeholder(name)
        {
            faults.invalid(
                field,
                "is not tracked in the quota's scopes",
                "move it to a quota without scopes",
            );
        }
    }
    let scopes = spec.get("scopes");
    for pair in [["BestEffort", "NotBestEffort"], ["Terminating", "NotTerminating"]] {
        if pair.iter().all(|scope| scopes.contains(scope)) {
            faults.invalid(scopes, "has scopes that exclude each other", "keep only one of them");
        }
    }
}

fn limits(item: Node, faults: &mut Faults) {
    let kind = item.get("type");
    for field in [item.get("default"), item.get("defaultRequest")] {
        if kind == "Pod" && !field.is_empty() {
            faults.invalid(
                field,
                "may not be set when `type` is `Pod`",
                "move it to the limits of `Container`",
            );
        }
    }
    if kind == "PersistentVolumeClaim"
        && words("min max")
            .all(|key| !item.get(key).has_key("storage") && !item.get(key).is_placeholder())
    {
        faults.missing(item, &["min", "max"], " for `storage`");
    }
    let pairs = [
        ("min", "max"),
        ("min", "defaultRequest"),
        ("min", "default"),
        ("defaultRequest", "max"),
        ("default", "max"),
    ];
    for (lower, upper) in pairs {
        for (name, field) in item.get(lower).entries() {
            if field
                .as_quantity()
                .zip(item.get(upper).get(name).as_quantity())
                .is_some_and(|(low, high)| low > high)
            {
                faults.invalid(
                    field,
                    &format!("is above `{upper}`"),
                    &format!("lower it, or raise `{upper}`"),
                );
            }
        }
    }
    for (name, field) in item.get("maxLimitRequestRatio").entries() {
        let amount = |key| item.get(key).get(name).as_quantity().map(Quantity::as_f64);
        let widest =
            amount("max").zip(amount("min")).map_or(f64::MAX, |(most, least)| most / least);
        if amount("maxLimitRequestRatio")
            .is_some_and(|ratio| ratio < 1.0 || (ratio > widest && widest >= 1.0))
        {
            faults.not_a(field, "a ratio from 1 up to `max` over `min`");
        }
    }
}
