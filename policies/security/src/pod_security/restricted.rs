//! What the restricted level adds to the baseline: no root, and no privileges to start with.

use plimsoll_sdk::prelude::*;

use super::baseline::{SECCOMP, SECCOMP_FIELDS_SINCE};
use super::inspection::{Control, Inspection};

const VOLUMES: Control = Control {
    reason: "restricted volume types",
    help: "put the storage behind a PersistentVolumeClaim, or use an `emptyDir`",
};
const ESCALATION: Control = Control {
    reason: "allowPrivilegeEscalation != false",
    help: "set `allowPrivilegeEscalation: false` in the container's `securityContext`",
};
const CAPABILITIES: Control = Control {
    reason: "unrestricted capabilities",
    help: "set `capabilities: {drop: [ALL]}` in the container's `securityContext`, and add none but `NET_BIND_SERVICE`",
};
const NON_ROOT: Control = Control {
    reason: "runAsNonRoot != true",
    help: "set `runAsNonRoot: true` in the pod's `securityContext`, and override it in no container",
};
const ROOT_USER: Control =
    Control { reason: "runAsUser=0", help: "remove `runAsUser`, or set it to another user" };

pub const CAPABILITIES_SINCE: u32 = 22;

/// The server drops a source that it does not know, and a volume with none is an `emptyDir`.
const FORBIDDEN_SOURCES: [&str; 21] = [
    "awsElasticBlockStore",
    "azureDisk",
    "azureFile",
    "cephfs",
    "cinder",
    "fc",
    "flexVolume",
    "flocker",
    "gcePersistentDisk",
    "gitRepo",
    "glusterfs",
    "hostPath",
    "iscsi",
    "nfs",
    "photonPersistentDisk",
    "portworxVolume",
    "quobyte",
    "rbd",
    "scaleIO",
    "storageos",
    "vsphereVolume",
];

pub fn check_pod(pod: &mut Inspection, context: Node) {
    if !pod.standard.restricts_since(0) {
        return;
    }
    for (source, field) in pod.workload.pod_spec().get("volumes").items().flat_map(Node::entries) {
        if FORBIDDEN_SOURCES.contains(&source) {
            pod.found(&VOLUMES, field, format_args!("has a volume of type `{source}`"));
        }
    }
    check_user(pod, context);
}

pub fn check_container(pod: &mut Inspection, container: Container, context: Node) {
    if !pod.standard.restricts_since(0) {
        return;
    }
    check_user(pod, context);
    if !container.security("runAsNonRoot").exists() && !is_in_user_namespace(pod) {
        pod.lacks(&NON_ROOT, "/securityContext/runAsNonRoot", "runAsNonRoot: true");
    }
    if is_on_windows(pod) {
        return;
    }
    let escalation = context.get("allowPrivilegeEscalation");
    if pod.standard.restricts_since(8) {
        if escalation.is_true() {
            pod.sets(&ESCALATION, "allowPrivilegeEscalation", escalation);
        } else if !escalation.exists() {
            let pointer = "/securityContext/allowPrivilegeEscalation";
            pod.lacks(&ESCALATION, pointer, "allowPrivilegeEscalation: false");
        }
    }
    if pod.standard.restricts_since(SECCOMP_FIELDS_SINCE)
        && !container.security("seccompProfile").exists()
    {
        pod.lacks(&SECCOMP, "/securityContext/seccompProfile", "seccompProfile");
    }
    if pod.standard.restricts_since(CAPABILITIES_SINCE) {
        check_capabilities(pod, context.get("capabilities"));
    }
}

fn check_user(pod: &mut Inspection, context: Node) {
    if is_in_user_namespace(pod) {
        return;
    }
    let (non_root, user) = (context.get("runAsNonRoot"), context.get("runAsUser"));
    if non_root.as_bool() == Some(false) {
        pod.sets(&NON_ROOT, "runAsNonRoot", non_root);
    }
    if user.as_i64() == Some(0) && pod.standard.restricts_since(23) {
        pod.sets(&ROOT_USER, "runAsUser", user);
    }
}

fn check_capabilities(pod: &mut Inspection, capabilities: Node) {
    let dropped = capabilities.get("drop");
    let mut parts = [capabilities, dropped].into_iter().chain(dropped.items());
    if !dropped.contains("ALL") && !parts.any(Node::is_placeholder) {
        pod.lacks(&CAPABILITIES, "/securityContext/capabilities/drop", "capabilities.drop: [ALL]");
    }
    for added in capabilities.get("add").items().filter(|added| *added != "NET_BIND_SERVICE") {
        pod.found(&CAPABILITIES, added, format_args!("adds `{added}`"));
    }
}

/// From 1.25, a Windows pod is spared what only Linux has. A `nodeSelector` does not count.
pub fn is_on_windows(pod: &Inspection) -> bool {
    pod.standard.minor >= 25 && pod.workload.pod_spec().get("os").get("name") == "windows"
}

/// From 1.35, root in a user namespace is not taken for the node's root.
pub fn is_in_user_namespace(pod: &Inspection) -> bool {
    pod.standard.minor >= 35 && pod.workload.pod_spec().get("hostUsers").as_bool() == Some(false)
}
