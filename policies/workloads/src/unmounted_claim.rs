use plimsoll_sdk::prelude::*;

use crate::fields::names::Names;
use crate::fields::unfinished::{has_plain_controller, is_patch};

/// A pod has a persistent volume that none of its containers mounts.
///
/// The storage is created and paid for, while the data goes to the container's own file system or to
/// an `emptyDir`, and is lost with the pod.
///
/// ```yaml
/// containers:
///   - name: till
///     volumeMounts: [{name: scratch, mountPath: /var/lib/till}]    # should be `data`
/// volumeClaimTemplates:
///   - metadata: {name: data}
/// ```
///
/// It reads claim templates and `persistentVolumeClaim` volumes. It leaves alone Jobs and bare Pods,
/// which may only be there to bind a claim, kinds from `[[workload]]`, and patches.
#[rule(severity = "warning")]
fn unmounted_claim(workload: Workload, report: &mut Report) {
    let templates = workload.get("spec").get("volumeClaimTemplates").items();
    let volumes = workload.pod_spec().get("volumes").items();
    let claims = volumes.filter(|volume| volume.get("persistentVolumeClaim").exists());
    let holders = claims.chain(templates.map(|template| template.get("metadata")));
    let mut names = holders.map(|holder| holder.get("name")).peekable();
    if names.peek().is_none()
        || matches!(workload.kind(), "Pod" | "Job")
        || !has_plain_controller(workload)
        || is_patch(workload)
    {
        return;
    }
    let mounts = (workload.containers())
        .flat_map(|it| it.get("volumeMounts").items().chain(it.get("volumeDevices").items()));
    let mounted = Names::new(&mut mounts.map(|mount| mount.get("name")));
    for name in names.filter(|name| name.text().is_some_and(|name| mounted.lacks(name))) {
        report
            .at(name, format!("no container of {workload} mounts the persistent volume `{name}`"))
            .help(
                "add it to the `volumeMounts` of the container that keeps the data, or remove it",
            );
    }
}
