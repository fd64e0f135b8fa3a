//! What the API server stores for a field that is left out, or is empty.

use plimsoll_sdk::prelude::*;

/// The name of the mapping or list around a field, and the field's own.
pub type Key<'a> = (&'a str, &'a str);

/// Mappings whose keys are the user's.
const FREE_MAPS: [&str; 9] = [
    "annotations",
    "binaryData",
    "data",
    "labels",
    "matchLabels",
    "nodeSelector",
    "options",
    "parameters",
    "volumeAttributes",
];

/// Fields for which `false`, `0` or `""` is a choice. For the others it means unset.
const ZERO_IS_A_VALUE: [&str; 21] = [
    "allowPrivilegeEscalation",
    "attachRequired",
    "automountServiceAccountToken",
    "backoffLimitPerIndex",
    "completions",
    "defaultMode",
    "enableServiceLinks",
    "fsGroup",
    "hostUsers",
    "optional",
    "privileged",
    "readOnlyRootFilesystem",
    "revisionHistoryLimit",
    "runAsGroup",
    "runAsNonRoot",
    "runAsUser",
    "setHostnameAsFQDN",
    "shareProcessNamespace",
    "storageClassName",
    "terminationGracePeriodSeconds",
    "tolerationSeconds",
];

/// Whether `{}` differs from no mapping at all.
pub fn counts_when_empty(key: Key) -> bool {
    matches!(
        key,
        ("containers" | "initContainers", "lifecycle" | "securityContext")
            | ("spec", "affinity" | "dnsConfig")
            | ("affinity", _)
            | ("securityContext", "capabilities" | "seLinuxOptions" | "windowsOptions")
    )
}

pub fn is_quantity(key: Key) -> bool {
    is_resource(key) || matches!(key, ("resourceFieldRef", "divisor") | ("emptyDir", "sizeLimit"))
}

fn is_resource(key: Key) -> bool {
    matches!(key.0, "limits" | "overhead" | "requests")
}

/// The value of a scalar `field` of `holder`, once the server has filled in its default.
pub fn stored(key: Key, holder: Node, field: Node) -> Value {
    let value = field.value();
    let is_zero = matches!(value, Value::Bool(false) | Value::Int(0) | Value::Str(""));
    let is_unset = !field.exists() || (is_zero && !ZERO_IS_A_VALUE.contains(&key.1));
    let is_users_key = FREE_MAPS.contains(&key.0) || is_resource(key);
    if is_unset && !is_users_key { default(key, holder) } else { value }
}

fn default(key: Key, holder: Node) -> Value {
    Value::Str(match key {
        ("", "preemptionPolicy") => "PreemptLowerPriority",
        ("", "reclaimPolicy") => "Delete",
        ("", "type") => "Opaque",
        ("", "volumeBindingMode") => "Immediate",
        ("azureDisk", "cachingMode") => "ReadWrite",
        ("azureDisk", "fsType") => "ext4",
        ("azureDisk", "kind") => "Shared",
        ("fieldRef", "apiVersion") => "v1",
        ("fileKeyRef", "optional") => return Value::Bool(false),
        ("httpGet", "path") => "/",
        ("httpGet", "scheme") => "HTTP",
        ("image", "pullPolicy") => pull_policy(holder.get("reference")),
        ("iscsi", "iscsiInterface") => "default",
        ("onPodConditions", "status") => "True",
        ("ports", "protocol") => "TCP",
        ("rbd", "keyring") => "/etc/ceph/keyring",
        ("rbd", "pool") => "rbd",
        ("rbd", "user") => "admin",
        ("resourceFieldRef", "divisor") => "0",
        ("roleRef", "apiGroup") => "rbac.authorization.k8s.io",
        ("scaleIO", "fsType") => "xfs",
        ("scaleIO", "storageMode") => "ThinProvisioned",
        ("serviceAccountToken", "expirationSeconds") => return Value::Int(3600),
        ("spec", "attachRequired") => return Value::Bool(true),
        ("spec", "completionMode") => "NonIndexed",
        ("spec", "dnsPolicy") => "ClusterFirst",
        ("spec", "podManagementPolicy") => "OrderedReady",
        ("spec", "restartPolicy") => "Always",
        ("spec", "revisionHistoryLimit") => return Value::Int(10),
        ("spec", "schedulerName") => "default-scheduler",
        ("spec", "scope") => "Namespaced",
        ("spec", "terminationGracePeriodSeconds") => return Value::Int(30),
        ("spec", "volumeMode") => "Filesystem",
        (_, "defaultMode") => return Value::Int(0o644),
        (_, "failureThreshold") => return Value::Int(3),
        (_, "imagePullPolicy") => pull_policy(holder.get("image")),
        (_, "periodSeconds") => return Value::Int(10),
        (_, "successThreshold" | "timeoutSeconds") => return Value::Int(1),
        (_, "terminationMessagePath") => "/dev/termination-log",
        (_, "terminationMessagePolicy") => "File",
        _ => return Value::Absent,
    })
}

fn pull_policy(image: Node) -> &'static str {
    let image = image.as_str().unwrap_or_default();
    let (name, digest) = image.split_once('@').unwrap_or((image, ""));
    let tag = name.rsplit_once(':').map(|(_, tag)| tag).filter(|tag| !tag.contains('/'));
    if tag.map_or(digest.is_empty(), |tag| tag == "latest") { "Always" } else { "IfNotPresent" }
}
