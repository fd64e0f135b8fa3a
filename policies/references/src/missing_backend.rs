use plimsoll_sdk::Finding;
use plimsoll_sdk::prelude::*;
use relations::certainty::unfit;
use relations::links::{Link, Port};
use relations::ports::is_alias;
use relations::wording::report_missing;
use rustc_hash::FxHashSet;

use crate::lookups::backends;
use crate::lookups::services::{self, SERVICE, has_port};

/// With this port, the name is that of an action of the AWS load balancer controller.
const ACTION_PORT: &str = "use-annotation";
const ACTION_PREFIX: &str = "alb.ingress.kubernetes.io/actions.";

/// An Ingress, a route, a webhook or an APIService names a Service, or a port, that does not exist.
///
/// An Ingress or a route of the Gateway API, Istio, Traefik or OpenShift then answers with errors. A
/// webhook that fails closed blocks every request that it matches, and a broken APIService stalls discovery and
/// the deletion of namespaces.
///
/// ```yaml
/// backend:
///   service:
///     name: till
///     port: {number: 8080}    # the Service has `port: 80, targetPort: 8080`
/// ```
///
/// Name the Service, and one of its own ports:
///
/// ```yaml
///     port: {number: 80}
/// ```
///
/// A Service is missing only where the input is complete for its namespace, where the release
/// evidently makes that name itself, or where an unused one has nearly its name. The ports of a known Service are always checked.
///
/// It leaves alone backends of other kinds, webhooks with a `url`, the hosts of Istio's ServiceEntries,
/// Services that an operator may create, the ports of an ExternalName Service, and AWS load balancer
/// actions that have their annotation, or get it from an Argo Rollout. The conversion webhook of a CRD
/// with one version is not called yet, so that is a warning.
#[rule(severity = "error", kinds = services::KINDS)]
fn missing_backend(set: &Set, report: &mut Report) {
    let mut references = Vec::new();
    for backend in backends::nearby(set) {
        if !backend.holder.object().is_checked() {
            continue;
        }
        if backends::port_field(backend) == ACTION_PORT {
            check_action(set, backend.reference, report);
        } else {
            references.push(backend.reference);
            check_port(set, backend, report);
        }
    }
    for found in services::missing(set, references) {
        let subject = format!("{} sends requests to", found.0.field.object());
        let finding = report_missing(report, &subject, SERVICE, &found);
        if converts_nothing(found.0.field.object()) {
            finding.at_most(Severity::Warning);
        }
    }
}

/// The server calls a conversion webhook only between two versions.
fn converts_nothing(holder: Object) -> bool {
    holder.is("CustomResourceDefinition") && holder.at("/spec/versions").items().count() == 1
}

fn check_action(set: &Set, Reference { field, name, .. }: Reference, report: &mut Report) {
    let (ingress, annotation) = (field.object(), [ACTION_PREFIX, name].concat());
    if !ingress.annotations().get(&annotation).exists()
        && !is_placeholder(name)
        && !actions_of_rollouts(set).contains(name)
    {
        report
            .at(field, format!("{ingress} uses the action `{name}`, which no annotation defines"))
            .help(format!("add the annotation `{annotation}`, or name a Service and its port"));
    }
}

/// Argo Rollouts writes the annotations of these itself.
fn actions_of_rollouts(set: &Set) -> &'static FxHashSet<&'static str> {
    struct Actions(FxHashSet<&'static str>);
    let action = |rollout: Object| {
        let canary = rollout.at("/spec/strategy/canary");
        let balancer = Some(canary.at("/trafficRouting/alb")).filter(|it| it.exists())?;
        balancer.get("rootService").text().or(canary.get("stableService").text())
    };
    &set.shared(|| Actions(set.all("Rollout.argoproj.io").filter_map(action).collect())).0
}

fn check_port<'r>(set: &Set, backend: &Link, report: &'r mut Report) -> Option<&'r mut Finding> {
    let (field, wanted) = (backends::port_field(backend), backends::wanted_port(backend)?);
    let is_wanted = |port: Node| port.value() == wanted;
    let serves = |service| {
        let on_pods = |port: Node| is_wanted(port) || port.text().is_some();
        match (wanted, backend.row.port) {
            _ if is_alias(service) => true,
            (Value::Str(_), _) => has_port(service, "name", &is_wanted),
            _ if has_port(service, "port", &is_wanted) => true,
            // The number behind a named `targetPort`, or in hand-made endpoints, is not on the Service.
            (_, Port::OfEndpoints(_)) => {
                has_port(service, "targetPort", &on_pods) || service.at("/spec/selector").is_empty()
            }
            _ => false,
        }
    };
    let service = unfit(set, SERVICE, backend.reference, &serves)?;

    let (place, port) = if field.exists() {
        (field, format!("`{field}`"))
    } else {
        (backend.reference.field, "443".into())
    };
    let help = if has_port(service, "targetPort", &is_wanted) {
        "that is a `targetPort`: use the `port` or the `name` beside it"
    } else {
        "use the `port` or the `name` of one of the Service's ports"
    };
    let message =
        format!("{} sends requests to port {port}, which {service} lacks", place.object());
    let finding = report.at(place, message).help(help).key(service.name());
    if converts_nothing(place.object()) {
        finding.at_most(Severity::Warning);
    }
    Some(finding.related(service.at("/spec/ports"), format!("the ports of {service}")))
}
