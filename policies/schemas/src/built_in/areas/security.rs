//! Security contexts.

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("core.PodSecurityContext", &[
        Is("runAsUser runAsGroup fsGroup supplementalGroups", UNIX_ID),
        Filled("fsGroupChangePolicy supplementalGroupsPolicy seLinuxChangePolicy"),
        Is("seLinuxChangePolicy", Among("Recursive MountOption")),
        DistinctBy("sysctls", "name"),
        Gated(33, "supplementalGroupsPolicy seLinuxChangePolicy"),
    ]),
    ("core.SecurityContext", &[
        Is("runAsUser runAsGroup", UNIX_ID),
        Code("privileged capabilities", escalation),
        Gated(33, "procMount"),
    ]),
    ("core.SeccompProfile", &[
        Required("type"),
        When("type", "Localhost", &[Code("", has_profile), Is("localhostProfile", RELATIVE_PATH)]),
        When("type", "RuntimeDefault Unconfined", &[Absent("localhostProfile")]),
    ]),
    ("core.AppArmorProfile", &[
        Required("type"),
        When("type", "Localhost", &[Required("localhostProfile"), Is("localhostProfile", Text(|it| it.trim() == it, "a name with no space at either end"))]),
        When("type", "RuntimeDefault Unconfined", &[Absent("localhostProfile")]),
    ]),
    ("core.Sysctl", &[Required("name"), Is("name", Text(is_sysctl, "a name such as `net.core.somaxconn`"))]),
    ("core.WindowsSecurityContextOptions", &[
        Filled("gmsaCredentialSpecName gmsaCredentialSpec runAsUserName"),
        Is("gmsaCredentialSpecName", SUBDOMAIN),
        Is("runAsUserName", Text(is_windows_user, "a name such as `ContainerUser` or `DOMAIN\\user`")),
    ]),
];

#[rustfmt::skip]
pub const ON_WINDOWS: &[Check] = &[
    Forbidden("hostPID hostIPC"),
    Absent("hostUsers shareProcessNamespace"),
    In("securityContext", &[
        Absent("appArmorProfile seLinuxOptions seccompProfile fsGroup fsGroupChangePolicy runAsUser runAsGroup supplementalGroups"),
        Forbidden("sysctls"),
    ]),
    In("containers.securityContext initContainers.securityContext", &[
        Absent("appArmorProfile seLinuxOptions seccompProfile capabilities readOnlyRootFilesystem privileged allowPrivilegeEscalation runAsUser runAsGroup"),
    ]),
];

fn is_windows_user(name: &str) -> bool {
    let user = name.split_once('\\').map_or(name, |(_, user)| user);
    !user.trim_matches(['.', ' ']).is_empty()
        && !user.contains(|c| "\"/\\:;|=,+*?<>@[]".contains(c))
}

fn is_sysctl(name: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    name.split(['.', '/']).all(|part| {
        part.starts_with(is_plain)
            && part.ends_with(is_plain)
            && part.chars().all(|c| is_plain(c) || matches!(c, '-' | '_'))
    })
}

/// An empty one will do.
fn has_profile(profile: Node, faults: &mut Faults) {
    if !profile.get("localhostProfile").exists() {
        faults.missing(profile, &["localhostProfile"], " when `type` is `Localhost`");
    }
}

fn escalation(context: Node, faults: &mut Faults) {
    let field = context.get("allowPrivilegeEscalation");
    if field.as_bool() == Some(false)
        && (context.get("privileged").is_true()
            || context.get("capabilities").get("add").contains("CAP_SYS_ADMIN"))
    {
        let complaint = "may not be false with `privileged` or `CAP_SYS_ADMIN`";
        faults.invalid(field, complaint, "remove one of the two");
    }
}

pub fn host_processes(spec: Node, faults: &mut Faults) {
    let flag =
        |holder: Node| holder.get("securityContext").get("windowsOptions").get("hostProcess");
    let own = flag(spec);
    let flags = super::pods::all_containers(spec).map(|container| flag(container).or(own));
    let Some(first) = flags.clone().chain([own]).find(|flag| flag.is_true()) else { return };
    if own.as_bool() == Some(false) || flags.clone().any(|flag| !is_set(flag)) {
        faults.invalid(
            first,
            "is not set for all of the pod",
            "set it on every container, or on none",
        );
    } else if !is_set(spec.get("hostNetwork")) {
        faults.invalid(first, "needs the host's network", "set `hostNetwork: true`").absent =
            vec!["hostNetwork"];
    }
}

pub fn unmasked_proc(spec: Node, faults: &mut Faults) {
    let users = spec.get("hostUsers");
    for container in super::pods::all_containers(spec) {
        let field = container.get("securityContext").get("procMount");
        if field == "Unmasked" && (users.is_true() || !users.exists()) {
            let complaint = "may be `Unmasked` only in a user namespace";
            faults.invalid(field, complaint, "set `hostUsers: false`").absent = vec!["hostUsers"];
        }
    }
}
