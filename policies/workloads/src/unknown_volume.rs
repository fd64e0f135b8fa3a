use plimsoll_sdk::prelude::*;

use crate::fields::astray::is_astray_in_template;
use crate::fields::names::Names;
use crate::fields::refusal::report_invalid;
use crate::fields::unfinished::{has_plain_controller, is_patch};

/// A container mounts a volume that its pod does not have.
///
/// The server refuses the workload, or each pod that it makes.
///
/// ```yaml
/// containers:
///   - name: till
///     volumeMounts:
///       - {name: config, mountPath: /etc/till}    # should be `settings`
/// volumes:
///   - {name: settings, configMap: {name: till}}
/// ```
///
/// It reads `volumeMounts` and `volumeDevices`, and counts `volumeClaimTemplates` as volumes. It
/// leaves alone kinds from `[[workload]]`, whose operator may add volumes, and patches.
#[rule(severity = "error")]
fn unknown_volume(workload: Workload, report: &mut Report) {
    let claims = workload.get("spec").get("volumeClaimTemplates").items();
    let claims = claims.filter(|_| matches!(workload.kind(), "StatefulSet" | "CloneSet"));
    let volumes = workload.pod_spec().get("volumes").items();
    let holders = volumes.chain(claims.map(|claim| claim.get("metadata")));
    let known = Names::new(&mut holders.map(|holder| holder.get("name")));

    let mut is_whole = None;
    for container in workload.containers() {
        let mounts = container.get("volumeMounts").items();
        for mount in mounts.chain(container.get("volumeDevices").items()) {
            let name = mount.get("name");
            if name.text().is_some_and(|name| known.lacks(name))
                && *is_whole.get_or_insert_with(|| {
                    has_plain_controller(workload)
                        && !is_patch(workload)
                        && !has_misplaced_volumes(workload)
                })
            {
                let message = format!("{container} mounts `{name}`, which is no volume of its pod");
                report_invalid(report, name, message)
                    .help(format!("add `{name}` to `volumes`{}", known.or_use_one()));
            }
        }
    }
}

/// `unknown-field` reports those, once.
fn has_misplaced_volumes(workload: Workload) -> bool {
    is_astray_in_template(workload, &["spec", "volumes"])
        || (!workload.is_custom() && workload.containers().any(|it| it.get("volumes").exists()))
}
