use plimsoll_sdk::prelude::*;
use relations::images::official_name;

/// Official images that name no user.
const ROOT_IMAGES: [&str; 14] = [
    "alpine", "busybox", "debian", "golang", "httpd", "mariadb", "mongo", "mysql", "nginx", "node",
    "postgres", "python", "redis", "ubuntu",
];

/// A container must not run as root, and its user is root.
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
/// Without any `runAsUser`, an official image that runs as root, such as BusyBox or nginx, gets a warning:
/// OpenShift would assign a user. It leaves alone Windows pods, which have no user numbers.
#[rule(severity = "error")]
fn run_as_root_conflict(container: Container, report: &mut Report) {
    let (user, demand) = (container.security("runAsUser"), container.security("runAsNonRoot"));
    if !demand.is_true() {
        return;
    }
    let is_root_image = || official_name(container).is_some_and(|it| ROOT_IMAGES.contains(&it));
    let (field, cause) = match user.value() {
        Value::Int(0) if !is_for_windows(container) => (user, "user 0"),
        Value::Absent if is_root_image() => (container.get("image"), "an image that runs as root"),
        _ => return,
    };
    let finding =
        report.at(field, format!("{container} has `runAsNonRoot` and {cause}, so it cannot start"));
    finding
        .key(container.name())
        .related(demand, "root is forbidden here")
        .help("set another `runAsUser`, or `runAsNonRoot: false` on this container");
    if !user.exists() {
        finding.at_most(Severity::Warning);
    }
}

fn is_for_windows(container: Container) -> bool {
    let pod = container.workload().pod_spec();
    pod.at("/os/name") == "windows" || pod.get("nodeSelector").get("kubernetes.io/os") == "windows"
}
