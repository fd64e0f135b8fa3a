use plimsoll_sdk::prelude::*;
use relations::command_line::{commands, words};
use relations::images::official_name;

use crate::mounts::Volumes;

const FIRST_FREE_PORT: i64 = 1024;

/// Official images that start as root, and then change to a user of their own.
const CHANGING_USER: [&str; 6] = ["mariadb", "mongo", "mysql", "nginx", "postgres", "redis"];

/// A container's security context forbids something that it evidently does.
///
/// It fails with "permission denied" or "operation not permitted" when it:
///
/// - runs `chown` on a persistent or host volume, as a user other than root or without `CHOWN`;
/// - serves on a port below 1024 as a user other than root, which only some container runtimes allow;
/// - drops all capabilities, and is an official image that starts as root and changes its user, such as
///   nginx or PostgreSQL.
///
/// ```yaml
/// securityContext: {runAsUser: 1000}
/// ports: [{name: http, containerPort: 80}]    # the fix: listen on 8080
/// ```
///
/// A low port counts if it is the container's only one, or is probed. It is left alone with
/// `NET_BIND_SERVICE`, or with the sysctl `net.ipv4.ip_unprivileged_port_start`. So is a script that goes on
/// after `chown` has failed.
#[rule(severity = "warning")]
fn missing_privilege(container: Container, report: &mut Report) {
    let user = container.security("runAsUser");
    let demand = container.security("runAsNonRoot");
    let is_root = user.as_i64().map_or(!demand.is_true(), |id| id == 0);
    let capabilities = container.security("capabilities");
    let lists = |list: &str, name: &str| {
        let mut names = capabilities.get(list).strings().map(|it| it.trim_start_matches("CAP_"));
        names.any(|it| it.eq_ignore_ascii_case(name) || it.eq_ignore_ascii_case("ALL"))
    };
    let drops = |name: &str| lists("drop", name) && !lists("add", name);
    if is_root && (!capabilities.exists() || container.security("privileged").is_true()) {
        return;
    }
    let cause = if is_root { capabilities } else { user.or(demand) };
    let mut add = |field: Node, deed: String, help: &str| {
        let message = format!("{container} {deed}, which its security context forbids");
        report.at(field, message).related(cause, "its security context").help(help);
    };
    if (!is_root || drops("CHOWN"))
        && let Some(field) = chown_of_volume(container)
    {
        let help = "set `fsGroup` on the pod and drop this step, or run it as root with `CHOWN`";
        add(field, "changes the owner of a volume".into(), help);
    }
    if !is_root
        && !lists("add", "NET_BIND_SERVICE")
        && let Some(port) = low_port(container)
    {
        let help = "listen on a port from 1024 up; the Service can keep its own";
        add(port, format!("listens on port {port}"), help);
    }
    if is_root
        && !user.is_placeholder()
        && drops("SETUID")
        && container.get("command").is_empty()
        && official_name(container).is_some_and(|name| CHANGING_USER.contains(&name))
    {
        let help = "set `runAsUser` to the image's own user, or add `CHOWN`, `SETGID` and `SETUID`";
        add(container.get("image"), "has an image that changes its user as it starts".into(), help);
    }
}

fn chown_of_volume(container: Container) -> Option<Node> {
    let texts = || words(container).filter_map(Node::text);
    let field = words(container).find(|it| it.text().is_some_and(|it| it.contains("chown")))?;
    let line = texts().skip_while(|it| !it.contains("chown")).collect::<Vec<_>>().join(" ");
    let stops_at_failure =
        line.contains("set -e") || texts().any(|it| matches!(it, "-e" | "-ec" | "-ce"));
    let mounts = Volumes::of(container.workload()).mounted_in(container);
    let is_lasting = |path: &&str| {
        let mount = mounts.holding(path.trim_matches(['"', '\'']));
        mount.is_some_and(|(it, _)| it.is_claim || it.volume.get("hostPath").exists())
    };
    let steps: Vec<_> = commands(&line).collect();
    let decisive =
        if stops_at_failure || line.contains("&&") { 0 } else { steps.len().saturating_sub(1) };
    let is_chown = |step: &Vec<&str>| step[0].ends_with("chown") && step.iter().any(is_lasting);
    (!line.contains("||") && steps[decisive..].iter().any(is_chown)).then_some(field)
}

fn low_port(container: Container) -> Option<Node> {
    let ports = container.get("ports").items();
    let is_probed = |port: Node| {
        let probes =
            ["livenessProbe", "readinessProbe", "startupProbe"].map(|it| container.get(it));
        let mut targets =
            probes.into_iter().map(|it| it.get("httpGet").or(it.get("tcpSocket")).get("port"));
        targets.any(|it| it.exists() && (it == port.get("containerPort") || it == port.get("name")))
    };
    let is_only = ports.clone().nth(1).is_none();
    let mut low = ports.filter(|it| {
        it.get("containerPort").as_i64().is_some_and(|it| (1..FIRST_FREE_PORT).contains(&it))
    });
    let port = low.find(|port| is_only || is_probed(*port))?;
    let mut sysctls = container.workload().pod_spec().at("/securityContext/sysctls").items();
    let is_lifted = sysctls.any(|it| it.get("name") == "net.ipv4.ip_unprivileged_port_start");
    (!is_lifted).then(|| port.get("containerPort"))
}
