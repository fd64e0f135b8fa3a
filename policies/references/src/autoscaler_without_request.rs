use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

use crate::lookups::autoscalers::horizontal;

/// An autoscaler aims at a percentage of a request that a container does not make.
///
/// Utilization is usage divided by the request, over all containers of the pod. If one has no request,
/// the autoscaler shows `<unknown>`, reports `FailedGetResourceMetric`, and never scales on that metric.
///
/// ```yaml
/// target: {type: Utilization, averageUtilization: 75}    # and the container has `resources: {}`
/// ```
///
/// Give each container and sidecar a request, or use a `ContainerResource` metric or an `AverageValue`:
///
/// ```yaml
/// resources:
///   requests: {cpu: 100m}
/// ```
///
/// A limit, a request for the whole pod, or a LimitRange's default will do too. So it is an error only
/// where the input shows all LimitRanges of the namespace, and otherwise a warning.
#[rule(
    severity = "error",
    kinds = ["workloads", "HorizontalPodAutoscaler", "ScaledObject.keda.sh", "LimitRange"]
)]
fn autoscaler_without_request(set: &Set, report: &mut Report) {
    let defaulted = defaulted_resources(set);
    for autoscaler in horizontal(set) {
        let (scaler, namespace) = (autoscaler.target.field.object(), autoscaler.target.namespace);
        let copies = set.resolve(&autoscaler.kind, autoscaler.target);
        let workloads: Vec<_> = copies.into_iter().filter_map(Object::as_workload).collect();
        for Aim { field, resource, container } in aims(scaler) {
            let lacking = |workload: &Workload| without_request(*workload, resource, container);
            let Some(found) = workloads.iter().map(lacking).collect::<Option<Vec<_>>>() else {
                continue;
            };
            let Some(&container) = found.first() else { continue };
            let is_defaulted = [Some(namespace.unwrap_or("*")), None]
                .iter()
                .any(|it| defaulted.contains(&(*it, resource)));
            if is_defaulted
                || scaler.is_owned()
                || !(scaler.is_checked() || container.workload().is_checked())
            {
                continue;
            }
            let message = format!(
                "{scaler} scales on the utilization of {resource}, which {container} does not request"
            );
            let place = if scaler.is_checked() { field } else { container.into() };
            let finding = report
                .at(place, message)
                .help(format!("set `resources.requests.{resource}` on each container, or aim at an `AverageValue`"))
                .related(container, format!("it has no request for {resource}"))
                .key(resource);
            if !set.is_complete("LimitRange", namespace) {
                finding.at_most(Severity::Warning);
            }
        }
    }
}

/// A metric that is a percentage of a request.
struct Aim {
    field: Node,
    resource: &'static str,
    /// The only one that counts.
    container: Option<&'static str>,
}

fn aims(scaler: Object) -> Vec<Aim> {
    let spec = scaler.get("spec");
    let of_metrics = spec.get("metrics").items().filter_map(|metric| {
        let source = metric.get("resource").or(metric.get("containerResource"));
        let field =
            source.at("/target/averageUtilization").or(source.get("targetAverageUtilization"));
        let container = source.get("container").text();
        Some(Aim {
            field,
            resource: source.get("name").text().filter(|_| field.exists())?,
            container,
        })
    });
    let of_triggers = spec.get("triggers").items().filter_map(|trigger| {
        let field = trigger.get("metricType").or(trigger.at("/metadata/type"));
        let resource = trigger.get("type").text().filter(|it| matches!(*it, "cpu" | "memory"))?;
        let container = trigger.at("/metadata/containerName").text();
        (field == "Utilization").then_some(Aim { field, resource, container })
    });
    // Without metrics, a HorizontalPodAutoscaler aims at 80% of the CPU.
    let is_implied = scaler.kind() == "HorizontalPodAutoscaler"
        && spec.get("metrics").is_empty()
        && scaler.annotation("autoscaling.alpha.kubernetes.io/metrics").is_none();
    let field = spec.get("targetCPUUtilizationPercentage").or(scaler.into());
    let implied = is_implied.then_some(Aim { field, resource: "cpu", container: None });
    of_metrics.chain(of_triggers).chain(implied).collect()
}

fn without_request(workload: Workload, resource: &str, only: Option<&str>) -> Option<Container> {
    let has = |holder: Node| {
        ["requests", "limits"].iter().any(|it| holder.get(it).get(resource).exists())
            || holder.is_placeholder()
    };
    let counts = |it: &Container| {
        matches!(it.role(), ContainerRole::Main | ContainerRole::Sidecar)
            && only.is_none_or(|name| name == it.name())
    };
    let is_set_for_pod = only.is_none() && has(workload.pod_spec().get("resources"));
    // Istio fills in a container whose image is `auto`.
    let lacks = |it: &Container| !has(it.get("resources")) && it.get("image") != "auto";
    workload.containers().filter(counts).find(lacks).filter(|_| !is_set_for_pod)
}

/// Each namespace and resource for which a LimitRange supplies a request. `*` stands for some namespace.
fn defaulted_resources(set: &Set) -> FxHashSet<(Option<&'static str>, &'static str)> {
    let mut defaulted = FxHashSet::default();
    for range in set.nearby("LimitRange") {
        for limit in range.at("/spec/limits").items().filter(|it| it.get("type") == "Container") {
            // The server derives the default request from each of the others.
            let amounts = ["defaultRequest", "default", "max", "min"].map(|it| limit.get(it));
            for (resource, _) in amounts.into_iter().flat_map(Node::entries) {
                defaulted.extend([(range.namespace(), resource), (Some("*"), resource)]);
            }
        }
    }
    defaulted
}
