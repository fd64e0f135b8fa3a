use std::cell::LazyCell;

use plimsoll_sdk::prelude::*;
use relations::cvo::{CvoFile, CvoFolders, DEFAULT_LEVEL};
use rustc_hash::FxHashMap;

const LABEL: &str = "openshift.io/run-level";
const EXEMPTION: &str = "SecurityContextConstraints, image policy and cluster quota admission";
const EXEMPT_BY_NAME: [&str; 6] =
    ["default", "kube-public", "kube-system", "openshift", "openshift-infra", "openshift-node"];

#[settings]
struct Settings {
    /// A workload is early if the level of its file is below this.
    early_below: u32,
    /// Also report every Namespace that has the exemption.
    report_bypass: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { early_below: DEFAULT_LEVEL, report_bypass: false }
    }
}

/// An OpenShift Namespace lacks the run-level label that it needs, or keeps one that it dropped.
///
/// The values `"0"` and `"1"` of `openshift.io/run-level` exempt a namespace from
/// SecurityContextConstraints, image policy and cluster quota admission.
///
/// **Missing.** The Cluster Version Operator (CVO) starts a workload from an early file, such as
/// `0000_30_minter_01_deployment.yaml`, before the OpenShift API server is up. Without the
/// exemption, admission then forbids everything in its namespace.
///
/// ```yaml
/// kind: Namespace
/// metadata:
///   name: openshift-minter
///   labels:
///     openshift.io/run-level: "30"   # the fix: "1", or "" to decline the exemption
/// ```
///
/// **Stale.** The CVO never removes a label. If a release only deletes it from the manifest,
/// upgraded clusters keep the exemption and new ones lack it. Set it to `""` instead.
///
/// The label is not asked of a Namespace with an `include.release.openshift.io/*` annotation, since
/// current releases seldom need it. Namespaces that are exempt by name, such as `kube-system`, are
/// left alone.
#[rule(severity = "warning", kinds = ["*"])]
fn run_level_label(set: &Set, report: &mut Report, settings: &Settings) {
    let folders = LazyCell::new(|| CvoFolders::new(set));
    let early = LazyCell::new(|| first_early_workloads(set, settings.early_below, &folders));
    for namespace in set.checked("Namespace") {
        let label = namespace.labels().get(LABEL);
        if EXEMPT_BY_NAME.contains(&namespace.name())
            || label.as_str().is_some_and(|value| value.is_empty() || is_placeholder(value))
        {
            continue;
        }
        let place = label.or(namespace.annotations().get(LABEL)).or(namespace.into());
        let old_label = namespace.previous().map(|previous| previous.labels().get(LABEL));

        if exempts(label) {
            if settings.report_bypass {
                report
                    .at(place, format!("{namespace} is exempt from {EXEMPTION}"))
                    .help(format!("set `{LABEL}: \"\"` unless its pods must start that early"));
            }
        } else if namespace.origin() == Origin::Manifest
            && namespace.cluster_profiles().next().is_none()
            && let Some((workload, level)) = early.get(namespace.name())
        {
            let message = format!(
                "{workload} starts at run level {level}, but {namespace} does not have the label \
                 `{LABEL}` set to \"0\" or \"1\", which turns off {EXEMPTION} there"
            );
            report
                .at(place, message)
                .related(*workload, format!("its file is at level {level}"))
                .help(format!(
                    "set the label `{LABEL}: \"1\"`, or set it to \"\" to decline the exemption"
                ));
        } else if !label.exists()
            && let Some(old_label) = old_label.filter(|old_label| exempts(*old_label))
            && folders.file_of(namespace).is_some()
        {
            let message = format!(
                "{namespace} drops the label `{LABEL}`, but the Cluster Version Operator never \
                 removes a label: upgraded clusters stay exempt from {EXEMPTION}"
            );
            report
                .at(place, message)
                .related(old_label, "the label that stays")
                .help(format!("set the label `{LABEL}: \"\"`"));
        }
    }
}

fn exempts(label: Node) -> bool {
    label == "0" || label == "1"
}

/// By namespace, with its level.
fn first_early_workloads(
    set: &Set,
    early_below: u32,
    folders: &LazyCell<CvoFolders, impl FnOnce() -> CvoFolders>,
) -> FxHashMap<&'static str, (Workload, u32)> {
    let mut early = FxHashMap::default();
    for workload in set.nearby_workloads() {
        if let Some(namespace) = workload.namespace()
            && let Some(file) = CvoFile::assumed(*workload).filter(|it| it.level < early_below)
            && (file.component.is_some() || folders.file_of(*workload).is_some())
        {
            early.entry(namespace).or_insert((workload, file.level));
        }
    }
    early
}
