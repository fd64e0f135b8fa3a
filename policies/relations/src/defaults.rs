//! What the API server stores for a field that is left out, or is empty.

mod table;

use plimsoll_sdk::prelude::*;
pub use table::{Filling, Row};

use crate::text::words;

/// The name of the mapping or list around a field, and the field's own.
pub type Key<'a> = (&'a str, &'a str);

/// Mappings whose keys are the user's.
const FREE_MAPS: [&str; 11] = [
    "annotations",
    "binaryData",
    "data",
    "labels",
    "matchLabels",
    "nodeSelector",
    "options",
    "parameters",
    "selector",
    "stringData",
    "volumeAttributes",
];

/// Fields for which `false`, `0` or `""` is a choice. For the others it means unset.
const ZERO_IS_A_VALUE: &str = "activeDeadlineSeconds allocateLoadBalancerNodePorts allowPrivilegeEscalation \
    allowVolumeExpansion attachRequired automountServiceAccountToken backoffLimit backoffLimitPerIndex \
    blockOwnerDeletion completions controller defaultMode enableServiceLinks failedJobsHistoryLimit fsGroup \
    hostProcess hostUsers immutable ingressClassName maxSurge maxUnavailable minAvailable minReplicas optional \
    parallelism partition priority privileged readOnlyRootFilesystem replicas revisionHistoryLimit runAsGroup \
    runAsNonRoot runAsUser runtimeClassName served setHostnameAsFQDN shareProcessNamespace \
    stabilizationWindowSeconds startingDeadlineSeconds storage storageClassName successfulJobsHistoryLimit suspend \
    terminationGracePeriodSeconds tolerationSeconds ttlSecondsAfterFinished";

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
    matches!(
        key.0,
        "capacity"
            | "default"
            | "defaultRequest"
            | "hard"
            | "limits"
            | "max"
            | "min"
            | "overhead"
            | "requests"
    )
}

/// Whether the server drops this field, which may then get a default.
pub fn is_unset(key: Key, field: Node) -> bool {
    match field.value() {
        Value::Absent => true,
        Value::List => field.is_empty(),
        Value::Map if key.1 == "selector" => field.is_empty() && field.object().is("Service"),
        Value::Map => field.is_empty() && (FREE_MAPS.contains(&key.1) || is_resource((key.1, ""))),
        _ if FREE_MAPS.contains(&key.0) || is_resource(key) => false,
        Value::Bool(false) | Value::Int(0) | Value::Str("") => {
            !words(ZERO_IS_A_VALUE).any(|it| it == key.1)
        }
        _ => false,
    }
}

/// The value of a scalar `field` of `holder`, once the server has filled in its default.
pub fn stored(key: Key, holder: Node, field: Node) -> Value {
    // A Job that is updated has its `parallelism` by then, and so gets no `completions`.
    let is_only_for_new = key.1 == "completions";
    if is_only_for_new || matches!(field.value(), Value::List | Value::Map) || !is_unset(key, field)
    {
        return field.value();
    }
    let row = rows_of(key.0, holder).find(|row| row.field == key.1);
    match row.map(|row| row.filling(holder)) {
        Some(Filling::Scalar(value)) => value,
        Some(Filling::Copy(other)) => other.value(),
        _ => Value::Absent,
    }
}

/// The defaults of the mapping `holder`, which is the field `name` or an item of it.
pub fn rows_of(name: &str, holder: Node) -> impl Iterator<Item = &'static Row> + use<> {
    let (role, kind) = (role(name, holder), holder.object().kind());
    let rows = table::ROWS.iter().find(|(known, _)| *known == role).map_or(&[][..], |it| it.1);
    rows.iter().filter(move |row| row.kinds.is_empty() || words(row.kinds).any(|it| it == kind))
}

/// What the table calls a mapping. Most go by their names.
pub fn role(name: &str, holder: Node) -> &str {
    match name {
        "spec" if holder.has_key("containers") => "pod",
        "spec" if holder.has_key("accessModes") => "claim",
        "spec" if holder.has_key("template") && holder.object().is("CronJob") => "job template",
        "initContainers" | "ephemeralContainers" => "containers",
        "livenessProbe" | "readinessProbe" | "startupProbe" => "probe",
        "configMap" | "downwardAPI" | "projected" | "secret" if is_volume_source(holder) => {
            "volume source"
        }
        _ => name,
    }
}

/// The same names are used inside a projected volume, where they have no mode.
fn is_volume_source(holder: Node) -> bool {
    !holder.pointer().contains("/sources/")
}
