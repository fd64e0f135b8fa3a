use plimsoll_sdk::prelude::*;
use relations::images;
use relations::selected_pods::selected_pods;

use crate::fields::placement::{home, replicas};
use crate::fields::unfinished::{has_plain_controller, is_patch};

/// Of the workloads behind a Service, only so many are compared.
const MOST_WORKLOADS: usize = 8;

/// Labels that tell versions of one program apart.
const VERSION_LABELS: [&str; 4] = ["app.kubernetes.io/version", "color", "track", "version"];

/// A Service also selects the pods of another program.
///
/// A share of its connections is refused, or gets the wrong answer. Charts get there by giving every
/// component, and their Jobs too, the same selector labels.
///
/// ```yaml
/// kind: Service
/// spec:
///   selector: {app: shop}    # the worker has this too; the fix: add `component: web`
///   ports: [{port: 80, targetPort: 8080}]
/// ```
///
/// It compares the workloads of one chart, Kustomization or folder. It fires if one declares the port's
/// number and another does not, or if both declare its name with different numbers, or in a chart with
/// different images. It leaves alone a pod without the named port, which gets no traffic, headless Services,
/// ports for metrics, and versions of one program.
#[rule(severity = "warning", kinds = ["workloads", "Service"])]
fn service_selects_too_much(set: &Set, report: &mut Report) {
    for service in set.checked("Service") {
        let (spec, field) = (service.get("spec"), service.get("spec").get("selector"));
        if field.is_empty() || spec.get("clusterIP") == "None" {
            continue;
        }
        let selector = Selector::from_labels(field);
        let selected = selected_pods(set, service.namespace(), &selector).take(MOST_WORKLOADS);
        let selected: Vec<_> = selected.filter(|it| home(**it) == home(service)).collect();
        if selected.len() < 2 || selector.has_placeholder() {
            continue;
        }
        let selected: Vec<_> = selected.into_iter().filter(|it| is_judged(*it)).collect();
        let mut targets = spec.get("ports").items().filter(|port| !is_for_metrics(*port));
        let found =
            targets.find_map(|it| stranger(&selected, it.get("targetPort").or(it.get("port"))));
        if let Some((server, other)) = found {
            report
                .at(field, format!("{service} sends to {server}, and also to {other}, which is another program"))
                .related(other.pod_labels(), "these labels fit too")
                .help("select by a label that only the right pods have, such as `app.kubernetes.io/component`");
        }
    }
}

fn is_judged(workload: Workload) -> bool {
    has_plain_controller(workload)
        && !workload.is_owned()
        && !is_patch(workload)
        && replicas(workload) != Some(0)
}

fn is_for_metrics(port: Node) -> bool {
    let names = [port.get("name"), port.get("targetPort")].into_iter().filter_map(Node::text);
    names.chain([port.object().name()]).any(|it| it.contains("metric") || it.contains("prom"))
}

/// A workload that serves the port, and one that gets its traffic by mistake.
fn stranger(selected: &[Workload], target: Node) -> Option<(Workload, Workload)> {
    let (server, (container, number)) =
        selected.iter().find_map(|it| Some((*it, declaration(*it, target)?)))?;
    let is_stranger = |other: &&Workload| match declaration(**other, target) {
        None => target.as_i64().is_some() && !is_version_of(server, **other),
        Some((theirs, their_number)) => {
            let is_other_image = images::name(theirs) != images::name(container);
            (their_number != number || (is_other_image && server.chart_part().is_some()))
                && !is_version_of(server, **other)
        }
    };
    let mut others = selected.iter().filter(|other| server.can_conflict_with(***other));
    Some((server, *others.find(is_stranger)?))
}

/// The container that declares a port, and its number there.
fn declaration(workload: Workload, target: Node) -> Option<(Container, Node)> {
    workload.containers().find_map(|container| {
        let mut ports = container.get("ports").items();
        let port =
            ports.find(|it| it.get("containerPort") == target || it.get("name") == target)?;
        Some((container, port.get("containerPort")))
    })
}

fn is_version_of(one: Workload, other: Workload) -> bool {
    VERSION_LABELS.iter().any(|key| {
        let (ours, theirs) = (one.pod_labels().get(key), other.pod_labels().get(key));
        ours.exists() && theirs.exists() && ours != theirs
    })
}
