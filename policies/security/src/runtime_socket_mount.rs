use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

/// Distributions and snaps move these about, so their folder does not count.
const SOCKETS: [&str; 8] = [
    "containerd.sock",
    "cri-dockerd.sock",
    "crio.sock",
    "docker.sock",
    "dockershim.sock",
    "podman.sock",
    // Windows has named pipes.
    "containerd-containerd",
    "docker_engine",
];

/// The folders that hold one, as they are below `/run` or `/var/run`.
const FOLDERS: [&str; 7] = ["", "containerd", "crio", "k0s", "k3s", "k3s/containerd", "podman"];

/// A container mounts the socket of the node's container runtime.
///
/// Through that socket it can start a privileged container, and so become root on the node, with
/// no check by Kubernetes. `readOnly` does not help: it does not stop a connection.
///
/// ```yaml
/// volumes:
///   - name: docker
///     hostPath:
///       path: /var/run/docker.sock    # instead, build images with a rootless builder
/// ```
///
/// The rule knows Docker, containerd, CRI-O and Podman, and the folders that hold their sockets,
/// `/run` included. It leaves alone other sockets, volumes that no container mounts, and a socket
/// that a pod's own daemon shares through an `emptyDir`. The node's whole root is left to
/// `pod-security`.
#[rule(severity = "warning")]
fn runtime_socket_mount(workload: Workload, report: &mut Report) {
    let volumes = workload.pod_spec().get("volumes").items();
    let paths: FxHashMap<_, _> = volumes
        .map(|volume| (volume.get("name"), volume.get("hostPath").get("path")))
        .filter(|(_, path)| path.text().is_some())
        .map(|(name, path)| (name.as_str(), path))
        .collect();
    if paths.is_empty() {
        return;
    }
    for container in workload.containers() {
        for mount in container.get("volumeMounts").items() {
            let Some(&field) = paths.get(&mount.get("name").as_str()) else { continue };
            let path = match mount.get("subPath").or(mount.get("subPathExpr")).text() {
                Some(below) => format!("{}/{below}", field.to_string().trim_end_matches('/')),
                None => field.to_string(),
            };
            let Some(what) = describe(&path) else { continue };
            report
                .at(field, format!("{container} mounts `{path}`, {what} container runtime"))
                .help("remove the mount: ask the Kubernetes API about containers, and build images with a rootless builder")
                .key(container.name())
                .related(mount, "it is mounted here");
        }
    }
}

fn describe(path: &str) -> Option<&'static str> {
    let parts: Vec<_> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    match &parts[..] {
        [.., name] if SOCKETS.contains(name) => Some("the socket of the node's"),
        ["run", below @ ..] | ["var", "run", below @ ..]
            if FOLDERS.contains(&&*below.join("/")) =>
        {
            Some("which holds the socket of the node's")
        }
        _ => None,
    }
}
