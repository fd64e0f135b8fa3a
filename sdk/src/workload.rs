//! Objects that hold a pod template.

use std::fmt;
use std::ops::Deref;

use plimsoll_abi::indexed::{Array, Json};

use crate::place::{Place, is};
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
    pod: &'static Pod,
}

/// What nearly every rule reads of a workload, found once.
pub(crate) struct Pod {
    template: Place,
    metadata: Place,
    spec: Place,
    containers: Vec<(Place, ContainerRole)>,
}

impl Pod {
    pub fn new(template: Place) -> Self {
        let [mut metadata, mut spec] = [None; 2];
        let template = template.survey(|key, value| match key.len() {
            4 if is(key, "spec") => spec = Some(value),
            8 if is(key, "metadata") => metadata = Some(value),
            _ => {}
        });
        let [mut init, mut main, mut ephemeral] = [Json::NULL.array(); 3];
        let spec = template.child(spec).survey(|key, value| match key.len() {
            10 if is(key, "containers") => main = value.array(),
            14 if is(key, "initContainers") => init = value.array(),
            19 if is(key, "ephemeralContainers") => ephemeral = value.array(),
            _ => {}
        });
        let mut containers = Vec::with_capacity(init.len() + main.len() + ephemeral.len());
        let mut add = |list: Array<'static>, role: ContainerRole| {
            for item in list.iter().filter(|it| !it.is_null()) {
                let is_sidecar = role == ContainerRole::Init
                    && item.get("restartPolicy").as_str() == Some("Always");
                let role = if is_sidecar { ContainerRole::Sidecar } else { role };
                containers.push((Place::new(item).surveyed(), role));
            }
        };
        add(init, ContainerRole::Init);
        add(main, ContainerRole::Main);
        add(ephemeral, ContainerRole::Ephemeral);
        Self { template, metadata: template.child(metadata), spec, containers }
    }
}

impl Workload {
    pub(crate) fn new(object: Object, pod: &'static Pod) -> Self {
        Self { object, pod }
    }

    /// The workload as a plain object.
    pub fn object(self) -> Object {
        self.object
    }

    /// What has the pod's `metadata` and `spec`. For a Pod, that is the whole object.
    pub fn pod_template(self) -> Node {
        Node::in_place(self.object, self.pod.template)
    }

    /// The pod's `spec`.
    pub fn pod_spec(self) -> Node {
        Node::in_place(self.object, self.pod.spec)
    }

    /// The labels in the template. [`Selector::selects_pods_of`](crate::Selector::selects_pods_of)
    /// also knows those that controllers add.
    pub fn pod_labels(self) -> Node {
        Node::in_place(self.object, self.pod.metadata).get("labels")
    }

    /// The annotations in the template.
    pub fn pod_annotations(self) -> Node {
        Node::in_place(self.object, self.pod.metadata).get("annotations")
    }

    /// All containers: init containers and sidecars, then the main ones, then ephemeral ones.
    pub fn containers(self) -> impl Iterator<Item = Container> + Clone {
        let containers = self.pod.containers.iter();
        containers.map(move |&(place, role)| {
            Container::new(self, Node::in_place(self.object, place), role)
        })
    }

    /// The field that names its ServiceAccount: `serviceAccountName`, else the deprecated
    /// `serviceAccount`. `None` if it names none.
    pub fn account_field(self) -> Option<Node> {
        let fields = ["serviceAccountName", "serviceAccount"].into_iter();
        fields.map(|key| self.pod_spec().get(key)).find(|field| field.text().is_some())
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
