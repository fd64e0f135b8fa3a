use plimsoll_sdk::prelude::*;

use crate::fields::resource_defaults::Amount;

/// A LimitRange's `default` falls back on its `max`.
const MEMORY_LIMIT: Amount =
    Amount { resource: "memory", in_resources: &["limits"], in_limit_range: &["default", "max"] };

/// A container has no memory limit.
///
/// A leak in it takes the node's memory, and the kernel or the kubelet then ends other pods too.
///
/// ```yaml
/// resources:
///   requests: {memory: 128Mi}
///   limits: {memory: 256Mi}     # add this
/// ```
///
/// It leaves alone ephemeral containers, pods with a limit of their own in `spec.resources`,
/// namespaces where a known LimitRange gives a default, and Istio's `image: auto` container.
#[rule(severity = "note", kinds = ["workloads", "LimitRange"])]
fn no_memory_limit(set: &Set, report: &mut Report) {
    MEMORY_LIMIT.each_container_without(set, &mut |container| {
        report
            .at(container, format!("{container} has no memory limit"))
            .field("/resources/limits/memory")
            .help(
                "set `resources.limits.memory`, or give the namespace a LimitRange with a default",
            );
    });
}
