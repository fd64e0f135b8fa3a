//! Objects that hold a pod template.

use std::fmt;
use std::ops::Deref;

use crate::{Container, ContainerRole, Node, Object};

/// An [`Object`] that makes pods.
///
/// That is a Pod, Deployment, StatefulSet, DaemonSet, ReplicaSet, ReplicationController, Job,
/// CronJob, OpenShift DeploymentConfig, Argo Rollout, Knative Service or OpenKruise CloneSet, or a
/// kind that `[[workload]]` names in plimsoll.toml.
///
/// ```
/// # use plimsoll_sdk::prelude::*;
/// /// A workload shares the node's network.
/// #[rule(severity = "error")]
/// fn host_network(workload: Workload, report: &mut Report) {
///     let field = workload.pod_spec().get("hostNetwork");
///     if field.is_true() {
///         report.at(field, format!("{workload} shares the node's network"));
///     }
/// }
/// # let yaml = "{apiVersion: batch/v1, kind: CronJob, metadata: {name: a}, spec: {jobTemplate: {spec: {template: {spec: {hostNetwork: true}}}}}}";
/// # assert_eq!(host_network.check(yaml).len(), 1);
/// ```
#[derive(Clone, Copy)]
pub struct Workload {
    object: Object,
    template: Node,
    pod_spec: Node,
}

impl Workload {
    pub(crate) fn new(object: Object, template: Node, pod_spec: Node) -> Self {
        Self { object, template, pod_spec }
    }

    /// The workload as a plain object.
    pub fn object(self) -> Object {
        self.object
    }

    /// What has the pod's `metadata` and `spec`. For a Pod, that is the whole object.
    pub fn pod_template(self) -> Node {
        self.template
    }

    /// The pod's `spec`.
    pub fn pod_spec(self) -> Node {
        self.pod_spec
    }

    /// The labels in the template. [`Selector::selects_pods_of`](crate::Selector::selects_pods_of)
    /// also knows those that controllers add.
    pub fn pod_labels(self) -> Node {
        self.template.get("metadata").get("labels")
    }

    /// The annotations in the template.
    pub fn pod_annotations(self) -> Node {
        self.template.get("metadata").get("annotations")
    }

    /// All containers: init containers and sidecars, then the main ones, then ephemeral ones.
    pub fn containers(self) -> impl Iterator<Item = Container> + Clone {
        let list = move |key: &str, role: ContainerRole| {
            self.pod_spec.get(key).items().map(move |node| Container::new(self, node, role))
        };
        list("initContainers", ContainerRole::Init)
            .chain(list("containers", ContainerRole::Main))
            .chain(list("ephemeralContainers", ContainerRole::Ephemeral))
    }

    /// The field that names its ServiceAccount: `serviceAccountName`, else the deprecated
    /// `serviceAccount`. `None` if it names none.
    pub fn account_field(self) -> Option<Node> {
        let fields = ["serviceAccountName", "serviceAccount"].into_iter();
        fields.map(|key| self.pod_spec.get(key)).find(|field| field.text().is_some())
    }

    /// The ServiceAccount that its pods run as.
    pub fn account(self) -> &'static str {
        self.account_field().and_then(Node::text).unwrap_or("default")
    }
}

impl Deref for Workload {
    type Target = Object;

    fn deref(&self) -> &Object {
        &self.object
    }
}

impl From<Workload> for Node {
    fn from(workload: Workload) -> Node {
        workload.object.into()
    }
}

impl fmt::Display for Workload {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.object.fmt(out)
    }
}
