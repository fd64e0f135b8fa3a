mod amounts;

use amounts::{Amounts, Defaults};
use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

use crate::fields::unfinished::is_patch;

/// Of a namespace's quotas and LimitRanges, only so many are read, which keeps the rule linear.
const MOST_RULES: usize = 8;

/// A ResourceQuota or a LimitRange refuses a workload's pods.
///
/// The server accepts the Deployment, and then no pod appears. A quota on CPU or memory refuses a
/// container that does not set it, and a pod that would exceed it. A LimitRange refuses an amount
/// outside its bounds, and its default limit can be below the container's own request.
///
/// ```yaml
/// kind: ResourceQuota
/// spec: {hard: {limits.memory: 4Gi}}
/// ---
/// kind: Deployment    # the fix: give each container `resources.limits.memory`
/// ```
///
/// It counts a LimitRange's defaults, and leaves alone quotas with scopes and pods with `resources` of
/// their own. It is a warning if only some replicas fit, if the two are in different plain files, or if
/// a LimitRange that the input lacks could supply the amount.
#[rule(severity = "error", kinds = ["workloads", "ResourceQuota", "LimitRange", "Namespace"])]
fn quota_refuses_pod(set: &Set, report: &mut Report) {
    let mut scopes = FxHashMap::<_, Vec<Object>>::default();
    for rule in set.nearby("LimitRange").chain(set.nearby("ResourceQuota")) {
        let rules = scopes.entry(rule.name_scope()).or_default();
        rules.extend((rules.len() < MOST_RULES).then_some(rule));
    }
    if scopes.is_empty() {
        return;
    }
    for workload in set.checked_workloads().filter(|it| makes_plain_pods(*it)) {
        let Some(rules) = scopes.get(&workload.name_scope()) else { continue };
        let ranges: Vec<_> = rules.iter().copied().filter(|it| it.is("LimitRange")).collect();
        for resource in ["cpu", "memory"] {
            let defaults = Defaults::new(&ranges, resource);
            let containers = workload.containers().map(|it| Amounts::new(it, resource, &defaults));
            let Some(containers) = containers.collect::<Option<Vec<_>>>() else { continue };
            let refusals = rules.iter().filter_map(|rule| match rule.kind() {
                "LimitRange" => by_range(*rule, resource, &containers),
                _ => by_quota(set, *rule, workload, resource, &containers),
            });
            for Refusal { place, bound, fault, is_certain } in refusals.take(1) {
                let rule = bound.object();
                let finding = report
                    .at(place, format!("{fault}, so {rule} refuses its pods"))
                    .key(resource)
                    .related(bound, "the bound")
                    .help(format!("set `{resource}` in `resources` to fit, or change the bound"));
                let are_together = rule.origin() == Origin::Cluster
                    || set.run().is_complete()
                    || rule.rendered_from().is_some()
                    || rule.file() == workload.file();
                if !is_certain || !are_together || ranges.len() > 1 {
                    finding.at_most(Severity::Warning);
                }
            }
        }
    }
}

struct Refusal {
    place: Node,
    bound: Node,
    fault: String,
    is_certain: bool,
}

fn makes_plain_pods(workload: Workload) -> bool {
    let is_admitted = workload.is("Pod") && workload.origin() == Origin::Cluster;
    !is_admitted
        && !workload.is_custom()
        && workload.at("/spec/replicas").as_i64() != Some(0)
        && workload.pod_spec().get("resources").is_empty()
        && !is_patch(workload)
}

fn by_range(range: Object, resource: &str, containers: &[Amounts]) -> Option<Refusal> {
    let mut entries = range.at("/spec/limits").items().filter(|it| it.get("type") == "Container");
    entries.find_map(|entry| {
        let bound = |key: &str| entry.get(key).get(resource);
        let amount = |key: &str| bound(key).as_quantity().map(Quantity::as_f64);
        containers.iter().find_map(|&Amounts { container, request, limit }| {
            let exceeds = |one: Option<f64>, other| one.zip(other).is_some_and(|(a, b)| a > b);
            let has_own_limit = container.at("/resources/limits").get(resource).exists();
            let ratio = limit.zip(request).map(|(limit, request)| limit / request - 1e-9);
            let (key, fault) = if exceeds(limit, amount("max")) || exceeds(request, amount("max")) {
                ("max", "more than the maximum")
            } else if exceeds(amount("min"), request) {
                ("min", "less than the minimum")
            } else if exceeds(request, limit) && !has_own_limit && amount("default") == limit {
                ("default", "a request above the default limit")
            } else if exceeds(ratio, amount("maxLimitRequestRatio")) {
                ("maxLimitRequestRatio", "a limit too far above its request")
            } else {
                return None;
            };
            let fault = format!("{container} has {fault} of `{resource}`");
            Some(Refusal { place: *container, bound: bound(key), fault, is_certain: true })
        })
    })
}

fn by_quota(
    set: &Set,
    quota: Object,
    workload: Workload,
    resource: &str,
    containers: &[Amounts],
) -> Option<Refusal> {
    let spec = quota.get("spec");
    if !spec.get("scopes").is_empty() || !spec.get("scopeSelector").is_empty() {
        return None;
    }
    ["", "requests.", "limits."].into_iter().find_map(|prefix| {
        let key = [prefix, resource].concat();
        let bound = spec.get("hard").get(&key);
        let most = bound.as_quantity()?.as_f64() * (1.0 + 1e-9);
        let amount = |it: &Amounts| if prefix == "limits." { it.limit } else { it.request };
        if let Some(Amounts { container, .. }) = containers.iter().find(|it| amount(it).is_none()) {
            let namespace = workload.namespace();
            let is_certain = set.is_complete("LimitRange", namespace)
                || namespace.is_some_and(|name| set.get("Namespace", None, name).is_some());
            let fault = format!("{container} has no amount for `{key}`");
            return Some(Refusal { place: **container, bound, fault, is_certain });
        }
        let is_init = |it: &&Amounts| it.container.role() == ContainerRole::Init;
        let running: f64 = containers.iter().filter(|it| !is_init(it)).filter_map(amount).sum();
        let pod = containers.iter().filter(is_init).filter_map(amount).fold(running, f64::max);
        let replicas = workload.at("/spec/replicas").as_i64().unwrap_or(1);
        let pods = if pod > most { "one pod".into() } else { format!("{replicas} pods") };
        let fault = format!("{workload} needs more `{key}` for {pods} than the quota has");
        let refusal = Refusal { place: workload.into(), bound, fault, is_certain: pod > most };
        (pod * replicas as f64 > most).then_some(refusal)
    })
}
