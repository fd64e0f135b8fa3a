//! The labels that controllers add to the pods that they make.

use crate::selector::label_value;
use crate::{Node, Operator, Requirement, Selector, Workload};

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

/// The starts of labels that admission, a mesh or a pod itself sets. No manifest shows who gets them.
const SET_LATER: &[&str] = &[
    "apps.kruise.io/",
    "istio.io/rev",
    "linkerd.io/",
    "openbao-",
    "security.istio.io/",
    "service.istio.io/",
    "serving.knative.dev/",
    "spilo-role",
    "topology.istio.io/",
    "topology.kubernetes.io/",
    "vault-",
];

/// Where a Rollout lists labels for some of its pods.
const ROLLOUT_LABELS: [&str; 4] = [
    "/spec/strategy/blueGreen/activeMetadata/labels",
    "/spec/strategy/blueGreen/previewMetadata/labels",
    "/spec/strategy/canary/canaryMetadata/labels",
    "/spec/strategy/canary/stableMetadata/labels",
];

impl Selector {
    /// Whether it selects some pod of `workload`, counting the labels that controllers add, such
    /// as `job-name` and `statefulset.kubernetes.io/pod-name`. Namespaces are not compared.
    pub fn selects_pods_of(&self, workload: Workload) -> bool {
        let labels = workload.pod_labels();
        let mut extras = extra_labels(workload);
        self.selects(workload, &|key| labels.get(key))
            || extras.any(|extra| self.selects(workload, &|key| extra.get(key).or(labels.get(key))))
    }

    fn selects(&self, workload: Workload, label: &dyn Fn(&str) -> Node) -> bool {
        self.requirements.iter().all(|requirement| {
            let written = label_value(label(requirement.key));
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

/// The mappings of labels that a Rollout adds to its stable, canary, active or preview pods.
pub(crate) fn extra_labels(workload: Workload) -> impl Iterator<Item = Node> {
    let pointers: &[&str] = if workload.kind() == "Rollout" { &ROLLOUT_LABELS } else { &[] };
    pointers.iter().map(move |pointer| workload.at(pointer))
}

/// Whether a pod may have this label though neither its template nor its controller gives it.
pub(crate) fn is_set_later(key: &str) -> bool {
    SET_LATER.iter().any(|start| key.starts_with(start)) && !is_added(key)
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
