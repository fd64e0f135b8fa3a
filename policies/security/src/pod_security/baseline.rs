//! The baseline level: no known way out of the container. Where `restricted` has a stricter
//! control under another name, the server gives only that one.

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

use super::inspection::{Control, Inspection};
use super::restricted;

const HOST_NAMESPACES: Control = Control {
    reason: "host namespaces",
    help: "remove the field, or move a node agent to a Namespace that enforces `privileged`",
};
const HOST_PATH: Control = Control {
    reason: "hostPath volumes",
    help: "use a claim or an `emptyDir`, or move a node agent to a Namespace that enforces `privileged`",
};
const HOST_PORT: Control = Control {
    reason: "hostPort",
    help: "remove `hostPort` and `hostNetwork`, and reach the pod through a Service",
};
const HOST_PROCESS: Control =
    Control { reason: "hostProcess", help: "remove `windowsOptions.hostProcess`" };
const PRIVILEGED: Control = Control {
    reason: "privileged",
    help: "remove `privileged`, or move a node agent to a Namespace that enforces `privileged`",
};
const CAPABILITIES: Control =
    Control { reason: "non-default capabilities", help: "remove it from `capabilities.add`" };
const PROBE_HOST: Control = Control {
    reason: "probe or lifecycle host",
    help: "remove `host`: the kubelet then calls the pod's own address",
};
const PROC_MOUNT: Control = Control { reason: "procMount", help: "remove `procMount`" };
const SELINUX: Control = Control {
    reason: "seLinuxOptions",
    help: "set no SELinux `user` or `role`, and no `type` or a container's, such as `container_t`",
};
const SYSCTLS: Control =
    Control { reason: "forbidden sysctls", help: "remove the sysctl, or set it on the nodes" };
pub const SECCOMP: Control = Control {
    reason: "seccompProfile",
    help: "set `seccompProfile: {type: RuntimeDefault}` in the pod's `securityContext`",
};
const SECCOMP_ANNOTATION: Control =
    Control { help: "set it to `runtime/default`, or to a `localhost/` profile", ..SECCOMP };
const APPARMOR: Control = Control {
    reason: "forbidden AppArmor profile",
    help: "remove it, or use the runtime's default profile or a local one",
};
const APPARMOR_PLURAL: Control = Control { reason: "forbidden AppArmor profiles", ..APPARMOR };

const APPARMOR_PREFIX: &str = "container.apparmor.security.beta.kubernetes.io/";

const DEFAULT_CAPABILITIES: [&str; 13] = [
    "AUDIT_WRITE",
    "CHOWN",
    "DAC_OVERRIDE",
    "FOWNER",
    "FSETID",
    "KILL",
    "MKNOD",
    "NET_BIND_SERVICE",
    "SETFCAP",
    "SETGID",
    "SETPCAP",
    "SETUID",
    "SYS_CHROOT",
];

/// Each with the minor version that first allows it.
const SAFE_SYSCTLS: [(&str, u32); 14] = [
    ("kernel.shm_rmid_forced", 0),
    ("net.ipv4.ip_local_port_range", 0),
    ("net.ipv4.ip_unprivileged_port_start", 0),
    ("net.ipv4.ping_group_range", 0),
    ("net.ipv4.tcp_syncookies", 0),
    ("net.ipv4.ip_local_reserved_ports", 27),
    ("net.ipv4.tcp_fin_timeout", 29),
    ("net.ipv4.tcp_keepalive_intvl", 29),
    ("net.ipv4.tcp_keepalive_probes", 29),
    ("net.ipv4.tcp_keepalive_time", 29),
    ("net.ipv4.tcp_rmem", 32),
    ("net.ipv4.tcp_wmem", 32),
    ("net.ipv4.tcp_notsent_lowat", 37),
    ("net.ipv4.tcp_slow_start_after_idle", 37),
];
const SELINUX_TYPES: [(&str, u32); 4] = [
    ("container_t", 0),
    ("container_init_t", 0),
    ("container_kvm_t", 0),
    ("container_engine_t", 31),
];

/// Seccomp moved from annotations to fields.
pub const SECCOMP_FIELDS_SINCE: u32 = 19;

pub fn check_pod(pod: &mut Inspection, context: Node) {
    let spec = pod.workload.pod_spec();
    for name in ["hostIPC", "hostNetwork", "hostPID"] {
        if spec.get(name).is_true() {
            pod.sets(&HOST_NAMESPACES, name, spec.get(name));
        }
    }
    if !pod.standard.restricts_since(0) {
        let paths = spec.get("volumes").items().map(|volume| volume.get("hostPath"));
        for field in paths.filter(|field| field.exists()) {
            pod.found(&HOST_PATH, field, format_args!("mounts the node's `{}`", field.get("path")));
        }
    }
    for name in context.get("sysctls").items().map(|sysctl| sysctl.get("name")) {
        if is_outside(pod, name, &SAFE_SYSCTLS) {
            pod.found(&SYSCTLS, name, format_args!("sets the sysctl `{name}`"));
        }
    }
    for (key, profile) in pod.workload.pod_annotations().entries() {
        if key.starts_with(APPARMOR_PREFIX) && profile.text().is_some_and(|it| !is_confining(it)) {
            pod.found(&APPARMOR, profile, format_args!("asks for the profile `{profile}`"));
        }
    }
    if pod.standard.minor < SECCOMP_FIELDS_SINCE {
        check_seccomp_annotation(pod, "seccomp.security.alpha.kubernetes.io/pod");
    }
    check_context(pod, context);
}

pub fn check_container(pod: &mut Inspection, container: Container, context: Node) {
    if context.get("privileged").is_true() {
        pod.sets(&PRIVILEGED, "privileged", context.get("privileged"));
    }
    if !pod.standard.restricts_since(restricted::CAPABILITIES_SINCE) {
        for added in context.get("capabilities").get("add").items() {
            if added.as_str().is_some_and(|name| !DEFAULT_CAPABILITIES.contains(&name)) {
                pod.found(&CAPABILITIES, added, format_args!("adds `{added}`"));
            }
        }
    }
    let mount = context.get("procMount");
    if mount.as_str().is_some_and(|mount| mount != "Default")
        && (pod.standard.restricts_since(0) || !restricted::is_in_user_namespace(pod))
    {
        pod.sets(&PROC_MOUNT, "procMount", mount);
    }
    if pod.standard.minor < SECCOMP_FIELDS_SINCE {
        let key = format!("container.seccomp.security.alpha.kubernetes.io/{}", container.name());
        check_seccomp_annotation(pod, &key);
    }
    check_ports(pod, container);
    check_handlers(pod, container);
    check_context(pod, context);
}

/// The fields that a pod's security context and a container's both have.
fn check_context(pod: &mut Inspection, context: Node) {
    let host_process = context.get("windowsOptions").get("hostProcess");
    if host_process.is_true() {
        pod.sets(&HOST_PROCESS, "hostProcess", host_process);
    }
    let selinux = context.get("seLinuxOptions");
    if selinux.exists() {
        for (name, allowed) in [("role", &[][..]), ("type", &SELINUX_TYPES), ("user", &[])] {
            let field = selinux.get(name);
            if is_outside(pod, field, allowed) {
                pod.found(&SELINUX, field, format_args!("sets the SELinux {name} `{field}`"));
            }
        }
    }
    if let Some(profile) = loose_profile(context.get("appArmorProfile")) {
        pod.sets(&APPARMOR, "appArmorProfile.type", profile);
    }
    if let Some(profile) = loose_profile(context.get("seccompProfile"))
        && pod.standard.minor >= SECCOMP_FIELDS_SINCE
        && !(pod.standard.restricts_since(0) && restricted::is_on_windows(pod))
    {
        pod.sets(&SECCOMP, "seccompProfile.type", profile);
    }
}

fn check_ports(pod: &mut Inspection, container: Container) {
    let is_set = |port: Node| port.as_i64().is_some_and(|number| number != 0);
    for port in container.get("ports").items() {
        let (outer, inner) = (port.get("hostPort"), port.get("containerPort"));
        if is_set(outer) {
            pod.sets(&HOST_PORT, "hostPort", outer);
        } else if pod.workload.pod_spec().get("hostNetwork").is_true() && is_set(inner) {
            // The server fills in `hostPort` before it judges the pod.
            pod.found(&HOST_PORT, inner, format_args!("opens port {inner} on the node's network"));
        }
    }
}

fn check_handlers(pod: &mut Inspection, container: Container) {
    if pod.standard.minor < 34 {
        return;
    }
    let probes = ["livenessProbe", "readinessProbe", "startupProbe"].map(|it| container.get(it));
    let hooks = container.get("lifecycle").entries().map(|(_, handler)| handler);
    for handler in probes.into_iter().chain(hooks) {
        for host in ["httpGet", "tcpSocket"].map(|action| handler.get(action).get("host")) {
            if host.text().is_some() {
                pod.found(&PROBE_HOST, host, format_args!("has the kubelet call `{host}`"));
            }
        }
    }
}

fn check_seccomp_annotation(pod: &mut Inspection, key: &str) {
    let profile = pod.workload.pod_annotations().get(key);
    if profile.as_str().is_some_and(|it| !is_confining(it) && it != "docker/default") {
        pod.found(&SECCOMP_ANNOTATION, profile, format_args!("asks for the profile `{profile}`"));
    }
}

/// The server's reason is plural for several values. An annotation that says `unconfined` is two,
/// since the server has copied it to the container's field by then.
pub fn count_apparmor_profiles(pod: &mut Inspection) {
    let found = pod.violations.iter_mut().filter(|it| it.control.reason == APPARMOR.reason);
    let found: Vec<_> = found.collect();
    let values: FxHashSet<_> = found.iter().map(|it| it.place.as_str()).collect();
    if values.len() > 1 || values.contains(&Some("unconfined")) {
        found.into_iter().for_each(|violation| violation.control = &APPARMOR_PLURAL);
    }
}

fn is_confining(annotation: &str) -> bool {
    annotation == "runtime/default" || annotation.starts_with("localhost/")
}

/// The `type` of a seccomp or AppArmor profile, unless it confines.
fn loose_profile(profile: Node) -> Option<Node> {
    let field = profile.get("type");
    (!matches!(field.as_str()?, "RuntimeDefault" | "Localhost")).then_some(field)
}

fn is_outside(pod: &Inspection, field: Node, allowed: &[(&str, u32)]) -> bool {
    let allows = |(name, since): &(&str, u32)| field == *name && pod.standard.minor >= *since;
    field.text().is_some() && !allowed.iter().any(allows)
}
