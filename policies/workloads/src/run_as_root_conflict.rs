use plimsoll_sdk::prelude::*;

/// A container must not run as root, and is told to run as user 0.
///
/// The server accepts it. The kubelet then refuses to start the container, with
/// `CreateContainerConfigError`. Often the pod sets one field, and an init container the other.
///
/// ```yaml
/// securityContext: {runAsNonRoot: true}
/// initContainers:
///   - name: fix-permissions
///     securityContext: {runAsUser: 0}    # the fix: add `runAsNonRoot: false`
/// ```
///
/// It leaves alone Windows pods, which have no user numbers.
#[rule(severity = "error")]
fn run_as_root_conflict(container: Container, report: &mut Report) {
    let user = container.security("runAsUser");
    if user.as_i64() != Some(0) {
        return;
    }
    let (demand, pod) = (container.security("runAsNonRoot"), container.workload().pod_spec());
    let systems = [pod.at("/os/name"), pod.get("nodeSelector").get("kubernetes.io/os")];
    if demand.is_true() && systems.iter().all(|system| *system != "windows") {
        report
            .at(user, format!("{container} has `runAsNonRoot` and user 0, so it cannot start"))
            .key(container.name())
            .related(demand, "root is forbidden here")
            .help("use another user, or set `runAsNonRoot: false` on this container");
    }
}
