//! What OpenShift's wider SCCs are for, and how much of that a workload uses.

use plimsoll_sdk::prelude::*;

/// A set of things that the default SCC refuses, a bit for each.
pub type Features = u32;

const HOST_NETWORK: Features = 1;
const HOST_PROCESSES: Features = 1 << 1;
const HOST_PATH: Features = 1 << 2;
/// An `nfs` volume, `runAsUser: 0` or `seLinuxOptions`.
const MOUNTS_AS_ANYONE: Features = 1 << 3;
/// Only `anyuid` counts this. It alone has a priority, so admission picks it even where the default
/// would do, and the image's own user then applies.
const MAY_BE_ROOT: Features = 1 << 4;
const ONLY_PRIVILEGED: Features = 1 << 5;
/// These two need more than the default SCC, and less than any of [`SCCS`].
pub const FIXED_ID: Features = 1 << 6;
pub const ESCALATION: Features = 1 << 7;
/// From here on, a bit for each of [`SCCS`] that a pod asks for by name.
const FIRST_REQUIRED: Features = 1 << 8;

pub struct Scc {
    pub name: &'static str,
    purpose: Features,
}

const HOST_ACCESS: Features = HOST_NETWORK | HOST_PROCESSES | HOST_PATH;
const HOST_MOUNT: Features = HOST_PATH | MOUNTS_AS_ANYONE;

pub const SCCS: [Scc; 7] = [
    Scc { name: "anyuid", purpose: MAY_BE_ROOT },
    Scc { name: "hostaccess", purpose: HOST_ACCESS },
    Scc { name: "hostmount-anyuid", purpose: HOST_MOUNT },
    Scc { name: "hostmount-anyuid-v2", purpose: HOST_MOUNT },
    Scc { name: "hostnetwork", purpose: HOST_NETWORK },
    Scc { name: "hostnetwork-v2", purpose: HOST_NETWORK },
    Scc { name: "privileged", purpose: HOST_ACCESS | HOST_MOUNT | ONLY_PRIVILEGED },
];

/// Whether pods with these features need the SCC at this index of [`SCCS`].
pub fn is_needed(index: usize, features: Features) -> bool {
    features & (SCCS[index].purpose | FIRST_REQUIRED << index) != 0
}

pub fn features_of(workload: Workload) -> Features {
    let spec = workload.pod_spec();
    let context = spec.get("securityContext");
    let required = workload.pod_annotations().get("openshift.io/required-scc");
    let asked_for = SCCS.iter().enumerate().map(|(index, scc)| {
        when(required == scc.name || required.is_placeholder(), FIRST_REQUIRED << index)
    });
    let volumes =
        spec.get("volumes").items().flat_map(Node::entries).map(|(key, _)| of_volume(key));
    let own = when(may_be_true(spec.get("hostNetwork")), HOST_NETWORK)
        | when(
            may_be_true(spec.get("hostPID")) || may_be_true(spec.get("hostIPC")),
            HOST_PROCESSES,
        )
        | when(!context.get("sysctls").is_empty(), ONLY_PRIVILEGED)
        | when(context.get("fsGroup").exists(), FIXED_ID)
        | of_context(context);
    let parts = asked_for.chain(volumes).chain(workload.containers().map(of_container));
    parts.fold(own, |all, part| all | part)
}

fn of_volume(key: &str) -> Features {
    match key {
        "hostPath" => HOST_PATH,
        "nfs" => MOUNTS_AS_ANYONE,
        "name"
        | "configMap"
        | "downwardAPI"
        | "emptyDir"
        | "ephemeral"
        | "image"
        | "persistentVolumeClaim"
        | "projected"
        | "secret" => 0,
        _ => ONLY_PRIVILEGED,
    }
}

fn of_container(container: Container) -> Features {
    let context = container.get("securityContext");
    let user = container.security("runAsUser");
    let is_unbound = !user.exists() && !container.security("runAsNonRoot").is_true();
    let mut ports = container.get("ports").items().map(|port| port.get("hostPort"));
    let mut added = context.get("capabilities").get("add").items();
    let is_privileged = may_be_true(context.get("privileged"))
        || added.any(|capability| capability != "NET_BIND_SERVICE")
        || context.get("procMount").exists();
    when(ports.any(|port| port.exists() && port.as_i64() != Some(0)), HOST_NETWORK)
        | when(is_unbound || may_be_zero(user), MAY_BE_ROOT)
        | when(is_privileged, ONLY_PRIVILEGED)
        | when(context.get("allowPrivilegeEscalation").is_true(), ESCALATION)
        | of_context(context)
}

/// The fields that a pod's security context and a container's both have.
fn of_context(context: Node) -> Features {
    let (user, seccomp) = (context.get("runAsUser"), context.get("seccompProfile").get("type"));
    when(may_be_zero(user) || !context.get("seLinuxOptions").is_empty(), MOUNTS_AS_ANYONE)
        | when(seccomp.exists() && seccomp != "RuntimeDefault", ONLY_PRIVILEGED)
        | when(user.as_i64() > Some(0), FIXED_ID)
        | when(context.is_placeholder(), Features::MAX)
}

fn may_be_true(field: Node) -> bool {
    field.is_true() || field.is_placeholder()
}

fn may_be_zero(field: Node) -> bool {
    field.as_i64() == Some(0) || field.is_placeholder()
}

fn when(holds: bool, features: Features) -> Features {
    if holds { features } else { 0 }
}
