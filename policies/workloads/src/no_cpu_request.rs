use plimsoll_sdk::prelude::*;

use crate::fields::resource_defaults::Amount;

/// A request falls back on the limit, and a LimitRange's `defaultRequest` on any of the others.
const CPU_REQUEST: Amount = Amount {
    resource: "cpu",
    in_resources: &["requests", "limits"],
    in_limit_range: &["defaultRequest", "default", "max", "min"],
};

/// A container requests no CPU.
///
/// The scheduler counts it as free, and on a busy node it gets the smallest share.
///
/// ```yaml
/// resources:
///   requests:
///     memory: 128Mi
///     cpu: 100m         # add this
/// ```
///
/// It leaves alone a container with a CPU limit, which is then its request too; ephemeral
/// containers; pods with CPU of their own in `spec.resources`; namespaces where a known LimitRange
/// gives a default; and Istio's `image: auto` container.
#[rule(severity = "note", kinds = ["workloads", "LimitRange"])]
fn no_cpu_request(set: &Set, report: &mut Report) {
    CPU_REQUEST.each_container_without(set, &mut |container| {
        report
            .at(container, format!("{container} requests no CPU"))
            .field("/resources/requests/cpu")
            .help(
                "set `resources.requests.cpu`, or give the namespace a LimitRange with a default",
            );
    });
}
