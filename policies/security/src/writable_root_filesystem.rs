use plimsoll_sdk::prelude::*;

/// A container can write to its root file system.
///
/// Whoever breaks in can then replace its programs or add their own.
///
/// ```yaml
/// containers:
///   - name: till
///     securityContext:
///       readOnlyRootFilesystem: false    # set it to true, and mount an emptyDir on /tmp
/// ```
///
/// Each container needs the field: a pod's `securityContext` does not have it. The rule leaves alone
/// Windows pods, which cannot set it.
#[rule(severity = "note", opt_in)]
fn writable_root_filesystem(container: Container, report: &mut Report) {
    let field = container.security("readOnlyRootFilesystem");
    let spec = container.workload().pod_spec();
    let system = spec.at("/os/name").or(spec.get("nodeSelector").get("kubernetes.io/os"));
    let is_unsettled = field.or(container.get("securityContext")).is_placeholder();
    if field.is_true() || system == "windows" || is_unsettled {
        return;
    }
    report
        .at(container, format!("{container} can write to its root file system"))
        .field("/securityContext/readOnlyRootFilesystem")
        .help("set `readOnlyRootFilesystem: true` in its `securityContext`, and mount an `emptyDir` where it writes");
}
