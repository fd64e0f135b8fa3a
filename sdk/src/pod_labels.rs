//! The labels that controllers add to the pods that they make.

use crate::selector::label_value;
use crate::{Operator, Requirement, Selector, Workload};

/// How a controller derives a label's value.
#[derive(Clone, Copy)]
enum Derived {
    /// A hash, a UID or a counter.
    Unknown,
    /// The workload's name.
    Name,
    /// The workload's name, a dash and something more.
    NameAndMore,
    /// The workload's name, a dash and a replica's ordinal.
    NameAndOrdinal,
    Ordinal,
}

/// A label, the kinds whose pods get it, and its value.
const ADDED: &[(&str, &[&str], Derived)] = &[
    ("pod-template-hash", &["Deployment", "CloneSet"], Derived::Unknown),
    ("rollouts-pod-template-hash", &["Rollout"], Derived::Unknown),
    ("controller-revision-hash", &["StatefulSet", "DaemonSet", "CloneSet"], Derived::Unknown),
    ("pod-template-generation", &["DaemonSet"], Derived::Unknown),
    ("statefulset.kubernetes.io/pod-name", &["StatefulSet"], Derived::NameAndOrdinal),
    ("apps.kubernetes.io/pod-index", &["StatefulSet"], Derived::Ordinal),
    ("job-name", &["Job"], Derived::Name),
    ("job-name", &["CronJob"], Derived::NameAndMore),
    ("batch.kubernetes.io/job-name", &["Job"], Derived::Name),
    ("batch.kubernetes.io/job-name", &["CronJob"], Derived::NameAndMore),
    ("controller-uid", &["Job", "CronJob"], Derived::Unknown),
    ("batch.kubernetes.io/controller-uid", &["Job", "CronJob"], Derived::Unknown),
    ("batch.kubernetes.io/job-completion-index", &["Job", "CronJob"], Derived::Unknown),
    ("deploymentconfig", &["DeploymentConfig"], Derived::Name),
    ("deployment", &["DeploymentConfig"], Derived::NameAndMore),
    ("serving.knative.dev/service", &["Service"], Derived::Name),
    ("serving.knative.dev/configuration", &["Service"], Derived::Name),
    ("serving.knative.dev/revision", &["Service"], Derived::NameAndMore),
];

impl Selector {
    /// Whether it selects some pod of `workload`, counting the labels that controllers add, such
    /// as `job-name` and `statefulset.kubernetes.io/pod-name`. Namespaces are not compared.
    pub fn selects_pods_of(&self, workload: Workload) -> bool {
        let labels = workload.pod_labels();
        self.requirements.iter().all(|requirement| {
            let written = label_value(labels.get(requirement.key));
            let added = || added_to(workload).find(|(key, _)| *key == requirement.key);
            match written.is_none().then(added).flatten() {
                Some((_, derived)) => derived.can_satisfy(requirement, workload),
                None => requirement.accepts(written),
            }
        })
    }
}

/// The keys that the pods of `workload` get, each with the workload's name if the value has it.
pub(crate) fn added_labels(
    workload: Workload,
) -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
    added_to(workload).map(move |(key, derived)| {
        let has_name = !matches!(derived, Derived::Unknown | Derived::Ordinal);
        (key, has_name.then(|| workload.name()))
    })
}

/// Whether some controller adds this label.
pub(crate) fn is_added(key: &str) -> bool {
    ADDED.iter().any(|added| added.0 == key)
}

fn added_to(workload: Workload) -> impl Iterator<Item = (&'static str, Derived)> {
    let added = ADDED.iter().filter(move |(_, kinds, _)| kinds.contains(&workload.kind()));
    added.map(|(key, _, derived)| (*key, *derived))
}

impl Derived {
    fn can_satisfy(self, requirement: &Requirement, workload: Workload) -> bool {
        match (requirement.operator, self) {
            (_, Derived::Name) => requirement.accepts(Some(workload.name())),
            (Operator::In, _) => requirement.values.iter().any(|it| self.can_be(it, workload)),
            (operator, _) => operator != Operator::DoesNotExist,
        }
    }

    fn can_be(self, value: &str, workload: Workload) -> bool {
        let rest = value.strip_prefix(workload.name()).and_then(|rest| rest.strip_prefix('-'));
        let is_ordinal = |text: &str| {
            let first = workload.at("/spec/ordinals/start").as_i64().unwrap_or(0);
            // Without `replicas` in the manifest, an autoscaler may choose any number.
            let count = workload.at("/spec/replicas").as_i64().unwrap_or(i64::MAX);
            text.parse().is_ok_and(|number| (first..first.saturating_add(count)).contains(&number))
        };
        match self {
            Derived::Unknown => true,
            Derived::Name => value == workload.name(),
            Derived::NameAndMore => rest.is_some(),
            Derived::NameAndOrdinal => rest.is_some_and(is_ordinal),
            Derived::Ordinal => is_ordinal(value),
        }
    }
}
