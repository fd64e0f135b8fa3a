use plimsoll_sdk::prelude::*;

use crate::fields::names::Names;
use crate::fields::probes::{PROBES, handler_port};
use crate::fields::unfinished::{has_plain_controller, is_injected, is_patch};

/// A probe names a port that its container does not have.
///
/// The server accepts it, but the kubelet can never run the probe. With a readiness or a startup
/// probe the pod never becomes ready, and a liveness probe guards nothing.
///
/// ```yaml
/// ports:
///   - {name: web, containerPort: 8080}
/// readinessProbe:
///   httpGet: {path: /ready, port: http}   # should be `web`
/// ```
///
/// The name must be on the probe's own container, not on another in the pod. It leaves alone port
/// numbers, which need no declaration; kinds from `[[workload]]` and Istio's `image: auto`
/// container, which may be given ports; and patches.
#[rule(severity = "error")]
fn unknown_probe_port(workload: Workload, report: &mut Report) {
    let mut is_whole = None;
    for container in workload.containers() {
        let mut known = None;
        for probe in PROBES {
            let port = handler_port(container.get(probe));
            // A number in quotes is an invalid name, not an unknown one.
            let Some(name) = port.text().filter(|it| it.parse::<u32>().is_err()) else { continue };
            let known = known.get_or_insert_with(|| {
                Names::new(&mut container.get("ports").items().map(|port| port.get("name")))
            });
            if known.lacks(name)
                && !is_injected(container)
                && *is_whole
                    .get_or_insert_with(|| has_plain_controller(workload) && !is_patch(workload))
            {
                let message = format!(
                    "the {probe} of {container} names the port `{name}`, which that container lacks"
                );
                let help = format!("name one of its `ports` `{name}`{}", known.or_use_one());
                report.at(port, message).help(help);
            }
        }
    }
}
