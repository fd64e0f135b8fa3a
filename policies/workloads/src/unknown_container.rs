use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

use crate::fields::unfinished::{has_plain_controller, is_patch};

/// A variable or a volume reads the resources of a container that its pod does not have.
///
/// The server accepts it. The kubelet then fails with `CreateContainerConfigError`, or cannot set up the
/// volume.
///
/// ```yaml
/// containers:
///   - name: till
///     env:
///       - name: GOMEMLIMIT
///         valueFrom:
///           resourceFieldRef: {containerName: server, resource: limits.memory}    # should be till
/// ```
///
/// It leaves alone the proxies that a mesh adds, kinds from `[[workload]]`, and patches.
#[rule(severity = "error")]
fn unknown_container(workload: Workload, report: &mut Report) {
    let variables = workload.containers().flat_map(|it| it.get("env").items());
    let volumes = workload.pod_spec().get("volumes").items();
    let files = volumes.flat_map(|it| it.get("downwardAPI").get("items").items());
    let sources = variables.map(|variable| variable.get("valueFrom")).chain(files);
    let mut names = None;
    for field in sources.map(|it| it.get("resourceFieldRef").get("containerName")) {
        let Some(name) = field.text().filter(|it| !is_placeholder(it)) else { continue };
        let names: &FxHashSet<_> =
            names.get_or_insert_with(|| workload.containers().map(Container::name).collect());
        if !names.contains(name)
            && !matches!(name, "istio-proxy" | "linkerd-proxy")
            && has_plain_controller(workload)
            && !is_patch(workload)
            && !names.iter().any(|it| is_placeholder(it))
        {
            report
                .at(field, format!("{workload} has no container `{name}` to read resources from"))
                .help("name one of the pod's containers; a variable that names none means its own");
        }
    }
}
