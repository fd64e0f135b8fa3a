//! Deployments, StatefulSets, DaemonSets, their lesser kin, and disruption budgets.

use super::prelude::*;

#[rustfmt::skip]
pub const AREA: Area = &[
    ("apps.Deployment apps.StatefulSet apps.DaemonSet apps.ReplicaSet core.ReplicationController", &[Required("spec")]),
    ("apps.DeploymentSpec", &[
        Required("selector template"),
        Is("replicas minReadySeconds revisionHistoryLimit progressDeadlineSeconds", NOT_NEGATIVE),
        In("template.spec", RUNS_FOR_EVER),
        Code("minReadySeconds progressDeadlineSeconds", progress_deadline),
    ]),
    ("apps.DeploymentStrategy", &[When("type", "Recreate", &[Absent("rollingUpdate")])]),
    ("apps.RollingUpdateDeployment", &[
        Is("maxSurge", COUNT_OR_PERCENT),
        Is("maxUnavailable", COUNT_OR_SHARE),
        Code("maxUnavailable", deployment_can_roll),
    ]),
    ("apps.ReplicaSetSpec", &[
        Required("selector template"),
        Is("replicas minReadySeconds", NOT_NEGATIVE),
        In("template.spec", RUNS_FOR_EVER),
    ]),
    ("core.ReplicationControllerSpec", &[
        Required("template"),
        Is("replicas minReadySeconds", NOT_NEGATIVE),
        In("template.spec", RUNS_FOR_EVER),
        When("selector", "-", &[In("template", &[Required("metadata"), In("metadata", &[Required("labels"), Filled("labels")])])]),
    ]),
    ("apps.StatefulSetSpec", &[
        Required("selector template"),
        Is("replicas minReadySeconds ordinals.start", NOT_NEGATIVE),
        In("template.spec", RUNS_FOR_EVER),
        Since(33, &[Is("serviceName", LABEL)]),
        In("volumeClaimTemplates", &[Required("metadata"), In("metadata", &[Required("name"), Is("name", LABEL)])]),
    ]),
    ("apps.StatefulSetUpdateStrategy", &[When("type", "OnDelete", &[Absent("rollingUpdate")])]),
    ("apps.RollingUpdateStatefulSetStrategy", &[Is("partition", NOT_NEGATIVE)]),
    ("apps.StatefulSetPersistentVolumeClaimRetentionPolicy", &[Is("whenDeleted whenScaled", Among("Delete Retain"))]),
    ("apps.DaemonSetSpec", &[
        Required("selector template"),
        Is("minReadySeconds revisionHistoryLimit", NOT_NEGATIVE),
        In("template.spec", RUNS_FOR_EVER),
    ]),
    ("apps.DaemonSetUpdateStrategy", &[
        When("type", "RollingUpdate -", &[In("rollingUpdate", &[
            Is("maxSurge maxUnavailable", COUNT_OR_SHARE),
            Code("", daemon_set_can_roll),
        ])]),
    ]),
    ("apps.ControllerRevision", &[Required("data"), Is("revision", NOT_NEGATIVE)]),
    ("policy.PodDisruptionBudgetSpec", &[
        Is("minAvailable maxUnavailable", COUNT_OR_SHARE),
        Filled("minAvailable maxUnavailable unhealthyPodEvictionPolicy"),
        Code("minAvailable", one_budget),
    ]),
];

const RUNS_FOR_EVER: &[Check] =
    &[Is("restartPolicy", Among("Always")), Absent("activeDeadlineSeconds")];

/// `None` if it cannot be told.
fn is_zero(amount: Node, by_default: bool) -> Option<bool> {
    match amount.value() {
        Value::Absent => Some(by_default),
        Value::Int(number) => Some(number == 0),
        _ => Some(percent(amount.as_str()?)? == 0),
    }
}

fn deployment_can_roll(update: Node, faults: &mut Faults) {
    let unavailable = update.get("maxUnavailable");
    if is_zero(unavailable, false) == Some(true)
        && is_zero(update.get("maxSurge"), false) == Some(true)
    {
        faults.invalid(unavailable, "may not be zero when `maxSurge` is", "raise one of them");
    }
}

fn daemon_set_can_roll(update: Node, faults: &mut Faults) {
    let (surge, unavailable) = (update.get("maxSurge"), update.get("maxUnavailable"));
    let fault = match (is_zero(surge, true), is_zero(unavailable, false)) {
        (Some(true), Some(true)) => {
            faults.invalid(unavailable, "may not be zero when `maxSurge` is", "raise one of them")
        }
        (Some(false), Some(false)) => {
            faults.invalid(surge, "needs `maxUnavailable` to be zero", "set `maxUnavailable: 0`")
        }
        _ => return,
    };
    fault.absent = vec!["maxSurge", "maxUnavailable"];
}

fn progress_deadline(spec: Node, faults: &mut Faults) {
    let (deadline, ready) = (spec.get("progressDeadlineSeconds"), spec.get("minReadySeconds"));
    let number = |field: Node, default| if field.exists() { field.as_i64() } else { Some(default) };
    if number(deadline, 600)
        .zip(number(ready, 0))
        .is_some_and(|(deadline, ready)| deadline <= ready)
    {
        let help =
            "set `progressDeadlineSeconds`, which is 600 by default, above `minReadySeconds`";
        faults.invalid(deadline.or(ready), "leaves the pods no time to become ready", help);
    }
}

fn one_budget(spec: Node, faults: &mut Faults) {
    let unavailable = spec.get("maxUnavailable");
    if unavailable.exists()
        && !unavailable.is_placeholder()
        && !spec.get("minAvailable").is_placeholder()
    {
        faults.invalid(
            unavailable,
            "may not be set beside `minAvailable`",
            "keep only one of them",
        );
    }
}
