//! A container of a workload.

use std::fmt;
use std::ops::Deref;

use crate::{Node, Workload};

/// The fields of a pod's security context that its containers inherit.
const INHERITED: [&str; 7] = [
    "appArmorProfile",
    "runAsGroup",
    "runAsNonRoot",
    "runAsUser",
    "seLinuxOptions",
    "seccompProfile",
    "windowsOptions",
];

/// A container: a [`Node`] that knows its workload. It displays as
/// ``container `name` of Kind namespace/name``.
///
/// ```
/// # use plimsoll_sdk::prelude::*;
/// /// A container runs as root.
/// #[rule(severity = "error")]
/// fn root_user(container: Container, report: &mut Report) {
///     let user = container.security("runAsUser");
///     if user.as_i64() == Some(0) {
///         report.at(user, format!("{container} runs as root")).key(container.name());
///     }
/// }
/// # let yaml = "{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {securityContext: {runAsUser: 0},
/// #     containers: [{name: b}, {name: c, securityContext: {runAsUser: 1}}]}}";
/// # let findings = root_user.check(yaml);
/// # assert_eq!((findings.len(), &*findings[0].message), (1, "container `b` of Pod a runs as root"));
/// ```
#[derive(Clone, Copy)]
pub struct Container {
    workload: Workload,
    node: Node,
    role: ContainerRole,
}

/// When a [`Container`] runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ContainerRole {
    /// In `initContainers`: it ends before the main ones start.
    Init,
    /// In `initContainers`, with `restartPolicy: Always`: it runs beside the main ones.
    Sidecar,
    /// In `containers`.
    Main,
    /// In `ephemeralContainers`.
    Ephemeral,
}

impl Container {
    pub(crate) fn new(workload: Workload, node: Node, role: ContainerRole) -> Self {
        Self { workload, node, role }
    }

    /// Its name, or the empty string.
    pub fn name(self) -> &'static str {
        self.get("name").as_str().unwrap_or_default()
    }

    /// Its image, if it names one. To report it, point at `get("image")`.
    pub fn image(self) -> Option<crate::Image<'static>> {
        self.get("image").as_image()
    }

    /// When it runs.
    pub fn role(self) -> ContainerRole {
        self.role
    }

    /// The workload that it is part of.
    pub fn workload(self) -> Workload {
        self.workload
    }

    /// A field of its effective security context: its own, else the pod's where containers inherit
    /// that field.
    #[inline]
    pub fn security(self, field: &str) -> Node {
        let own = self.get("securityContext").get(field);
        if own.exists() || !INHERITED.contains(&field) {
            return own;
        }
        self.workload.pod_spec().get("securityContext").get(field).or(own)
    }
}

impl Deref for Container {
    type Target = Node;

    fn deref(&self) -> &Node {
        &self.node
    }
}

impl From<Container> for Node {
    fn from(container: Container) -> Node {
        container.node
    }
}

impl fmt::Display for Container {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            // Knative names it itself.
            "" => write!(out, "the container of {}", self.workload),
            name => write!(out, "container `{name}` of {}", self.workload),
        }
    }
}
