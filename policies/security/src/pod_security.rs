mod baseline;
mod inspection;
mod restricted;
mod standard;

use inspection::{Violation, inspect};
use plimsoll_sdk::Finding;
use plimsoll_sdk::prelude::*;
use relations::nearest::Nearest;
use relations::samples::is_sample_apart_from;
use rustc_hash::FxHashSet;
use standard::{ENFORCE, Level, Standard};

#[settings]
#[derive(Default)]
struct Settings {
    /// The level that every workload must meet, even where its Namespace enforces a lower one:
    /// `privileged`, `baseline` or `restricted`. If unset, `baseline` applies where none is enforced.
    level: Option<Level>,
}

/// A pod breaks the Pod Security Standards.
///
/// A Namespace labelled `pod-security.kubernetes.io/enforce` refuses pods that break that level.
/// The Deployment itself is accepted, so the release seems to work until no pod appears. If the
/// input has such a Namespace, its level applies, at its `enforce-version`, and a finding is an
/// error. Elsewhere the setting `level` applies, and a finding is a warning. Each message begins
/// with the reason that the API server would give.
///
/// ```yaml
/// containers:
///   - name: till
///     securityContext:
///       privileged: true    # breaks baseline
/// ```
///
/// This meets `restricted`, and so `baseline` too:
///
/// ```yaml
/// securityContext:
///   runAsNonRoot: true
///   seccompProfile: {type: RuntimeDefault}
/// containers:
///   - name: till
///     securityContext:
///       allowPrivilegeEscalation: false
///       capabilities: {drop: [ALL]}
/// ```
///
/// A node agent that needs the host belongs in a Namespace that enforces `privileged`, which this
/// rule leaves alone unless `level` is set or the rule is given to `--enforce`. An enforced
/// rule also warns of a security setting that is a placeholder.
///
/// The standards change between releases. `latest` means `--kube-version`, else the cluster's
/// version, else 1.34; the revisions up to 1.37 are known. The rule cannot see exemptions in the
/// API server's configuration, nor fields that a mutating webhook or an OpenShift SCC fills in.
#[rule(severity = "error", kinds = ["Namespace", "workloads"])]
fn pod_security(set: &Set, report: &mut Report, settings: &Settings) {
    let namespaces = Nearest::new(set, &["Namespace"]);
    let wanted = Standard::latest(settings.level.unwrap_or(Level::Baseline), set.run());
    let is_enforced = set.run().is_enforced();
    for workload in set.checked_workloads() {
        let namespace = workload.namespace();
        let namespace = namespace.and_then(|it| namespaces.get(*workload, "Namespace", None, it));
        let enforced = namespace.and_then(|it| Some((it, Standard::enforced_by(it)?)));
        let enforced = enforced.filter(|(it, _)| !is_sample_apart_from(*it, *workload));

        if is_enforced && wanted.level != Level::Privileged {
            report_unjudged(workload, report);
        }
        let mut refused = FxHashSet::default();
        if let Some((namespace, standard)) = enforced {
            for violation in inspect(workload, standard) {
                refused.insert(violation.pointer());
                let verdict = format!("so {namespace}, which enforces {standard}, refuses the pod");
                add(report, &violation, &verdict)
                    .related(namespace.labels().get(ENFORCE), "the level is set here");
            }
            if (settings.level.is_none() && !is_enforced) || standard == wanted {
                continue;
            }
        }
        for violation in inspect(workload, wanted) {
            if refused.is_empty() || !refused.contains(&violation.pointer()) {
                add(report, &violation, &format!("which breaks {wanted}"))
                    .by_default(Severity::Warning);
            }
        }
    }
}

/// Names the first security setting that a placeholder leaves open.
fn report_unjudged(workload: Workload, report: &mut Report) {
    let pod = workload.pod_spec();
    let of_pod = ["hostIPC", "hostNetwork", "hostPID", "securityContext"].map(|key| pod.get(key));
    let of_containers = workload.containers().map(|container| container.get("securityContext"));
    if let Some(field) = of_pod.into_iter().chain(of_containers).find_map(open_field) {
        report
            .at(
                field,
                format!("a security setting of {workload} is set later, and cannot be judged"),
            )
            .help("write the value out")
            .at_most(Severity::Warning);
    }
}

fn open_field(field: Node) -> Option<Node> {
    let mut inner = field.items().chain(field.entries().map(|(_, value)| value));
    if field.is_placeholder() { Some(field) } else { inner.find_map(open_field) }
}

fn add<'r>(report: &'r mut Report, violation: &Violation, verdict: &str) -> &'r mut Finding {
    let Violation { control, place, below, fault } = violation;
    report
        .at(*place, format!("{}: {fault}, {verdict}", control.reason))
        .field(below)
        .help(control.help)
}
