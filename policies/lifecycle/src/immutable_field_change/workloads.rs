//! The fixed fields of workloads.

use plimsoll_sdk::prelude::*;

use super::compare::{Comparison, Difference};
use super::update::Update;
use relations::defaults::Key;

/// The server adds these to a Job's template and selector.
const GENERATED: [Key; 6] = [
    ("labels", "batch.kubernetes.io/controller-uid"),
    ("labels", "batch.kubernetes.io/job-name"),
    ("labels", "controller-uid"),
    ("labels", "job-name"),
    ("matchLabels", "batch.kubernetes.io/controller-uid"),
    ("matchLabels", "controller-uid"),
];

/// These may change until a suspended Job or a gated Pod starts.
const SCHEDULING: [Key; 6] = [
    ("metadata", "annotations"),
    ("metadata", "labels"),
    ("spec", "affinity"),
    ("spec", "nodeSelector"),
    ("spec", "schedulingGates"),
    ("spec", "tolerations"),
];

/// What queueing systems and managed clusters add to a Job's template.
const OFTEN_INJECTED: [&str; 7] = [
    "affinity",
    "annotations",
    "labels",
    "nodeSelector",
    "resources",
    "securityContext",
    "tolerations",
];

const MUTABLE_IN_POD: [Key; 6] = [
    ("containers", "image"),
    ("initContainers", "image"),
    ("spec", "activeDeadlineSeconds"),
    ("spec", "ephemeralContainers"),
    ("spec", "schedulingGates"),
    ("spec", "tolerations"),
];

/// A Pod gets these from admission or the scheduler, so its manifest does not tell their values.
const FILLED_IN_POD: [Key; 7] = [
    ("ports", "hostPort"),
    ("resources", "requests"),
    ("spec", "enableServiceLinks"),
    ("spec", "imagePullSecrets"),
    ("spec", "nodeName"),
    ("spec", "preemptionPolicy"),
    ("spec", "priority"),
];

pub fn selector(update: &mut Update) {
    let (old, new) = update.at("/spec/selector");
    // Before apps/v1beta2 a selector could change, and defaulted to the template's labels.
    if !new.exists() || update.new.api_version().ends_with("/v1beta1") {
        return;
    }
    let labels = update.old.at("/spec/template/metadata/labels");
    if old.exists() {
        update.fixed(&["/spec/selector"]);
    } else if update.old.api_version().ends_with("/v1beta1") && labels != new.get("matchLabels") {
        update.refuse("/spec/selector", labels, new);
    }
}

pub fn stateful_set(update: &mut Update) {
    const CLAIMS: &str = "volumeClaimTemplates";
    selector(update);
    update.fixed(&["/spec/serviceName", "/spec/podManagementPolicy"]);
    if update.is_before(32) {
        update.fixed(&["/spec/revisionHistoryLimit"]);
    }
    let ignored = vec![(CLAIMS, "apiVersion"), (CLAIMS, "kind"), (CLAIMS, "status")];
    update.fixed_as("/spec/volumeClaimTemplates", &Comparison { ignored, allows_omissions: false });
}

/// In seconds. Releases are rarely closer together than this.
const GONE_BY_NEXT_RELEASE: i64 = 600;

pub fn job(update: &mut Update) {
    let (old, new) = update.at("/spec");
    let lifetime = old.get("ttlSecondsAfterFinished");
    if lifetime.exists() && !update.old_is_stored() {
        if lifetime.as_i64().is_some_and(|seconds| seconds <= GONE_BY_NEXT_RELEASE) {
            return;
        }
        update.doubt = Some("the previous Job has expired");
    }
    if new.get("selector").exists() {
        let ignored = if new.get("manualSelector").is_true() { vec![] } else { GENERATED.into() };
        update.fixed_as("/spec/selector", &Comparison { ignored, allows_omissions: false });
    }
    update.fixed(&["/spec/completionMode", "/spec/backoffLimitPerIndex", "/spec/managedBy"]);
    update.fixed(&["/spec/podFailurePolicy", "/spec/successPolicy"]);
    completions(update);
    job_template(update);
}

fn completions(update: &mut Update) {
    let (old, new) = update.at("/spec");
    let (before, after) = update.at("/spec/completions");
    let parallelism = new.get("parallelism").or(old.get("parallelism")).as_i64().or(Some(1));
    let is_elastic = new.get("completionMode") == "Indexed" && after.as_i64() == parallelism;
    // A Job that sets neither gets 1 for both.
    let is_default = match (before.as_i64(), after.as_i64()) {
        (None, Some(1)) => !old.get("parallelism").exists(),
        (Some(1), None) => update.old_is_stored(),
        _ => false,
    };
    if !is_elastic && !is_default {
        update.fixed(&["/spec/completions"]);
    }
}

fn job_template(update: &mut Update) {
    const TEMPLATE: &str = "/spec/template";
    let mut ignored = Vec::from(GENERATED);
    if update.old.at("/spec/suspend").is_true() {
        if !update.old.at("/status/startTime").exists() || !update.is_before(36) {
            ignored.extend(SCHEDULING);
        }
        if !update.is_before(36) {
            ignored.extend([("containers", "resources"), ("initContainers", "resources")]);
        }
    }
    let mut differences = pod_differences(update, TEMPLATE, ignored, false);
    let may_be_injected = |(old, new): &Difference| {
        let is_omitted =
            !new.exists() || (new.value() == Value::List && old.value() != Value::List);
        is_omitted && old.pointer().split('/').any(|key| OFTEN_INJECTED.contains(&key))
    };
    if update.old_is_stored() {
        if differences.iter().all(may_be_injected) {
            update.doubt = Some("a webhook added what the manifest leaves out");
        } else {
            differences.retain(|difference| !may_be_injected(difference));
        }
    }
    if let Some(&(old, new)) = differences.first() {
        update.refuse(TEMPLATE, old, new);
    }
}

pub fn pod(update: &mut Update) {
    let is_stored = update.old_is_stored();
    // That is how a static pod's file looks, and the kubelet replaces those.
    if !is_stored && update.new.at("/spec/priorityClassName") == "system-node-critical" {
        return;
    }
    let mut ignored = Vec::from(MUTABLE_IN_POD);
    ignored.extend(FILLED_IN_POD.into_iter().filter(|_| !is_stored));
    if !update.old.at("/spec/schedulingGates").is_empty() {
        ignored.extend(SCHEDULING);
    }
    if let Some(&(old, new)) = pod_differences(update, "/spec", ignored, is_stored).first() {
        update.refuse("/spec", old, new);
    }
}

fn pod_differences(
    update: &Update,
    pointer: &str,
    mut ignored: Vec<Key<'static>>,
    allows_omissions: bool,
) -> Vec<Difference> {
    // The server copies the account's name between its two fields, so neither can be dropped alone.
    ignored.push(("spec", "serviceAccount"));
    if let Some((old, new)) = update.old.as_workload().zip(update.new.as_workload()) {
        let name = new.pod_spec().get("serviceAccountName");
        let is_known = old.account_field().is_some() || old.is("Pod");
        if name.is_empty() || (is_known && name == old.account()) {
            ignored.push(("spec", "serviceAccountName"));
        }
    }
    Comparison { ignored, allows_omissions }.differences(update.old, update.new, pointer)
}
