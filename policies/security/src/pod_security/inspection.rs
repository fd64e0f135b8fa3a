//! Holds one pod template against one standard.

use std::fmt;

use plimsoll_sdk::prelude::*;

use super::standard::{Level, Standard};
use super::{baseline, restricted};

/// One thing that a level demands.
pub struct Control {
    /// The API server's name for a breach.
    pub reason: &'static str,
    pub help: &'static str,
}

pub struct Violation {
    pub control: &'static Control,
    pub place: Node,
    /// The pointer of an absent field, below `place`.
    pub below: &'static str,
    /// Who does what.
    pub fault: String,
}

impl Violation {
    pub fn pointer(&self) -> String {
        self.place.pointer() + self.below
    }
}

pub struct Inspection {
    pub workload: Workload,
    pub standard: Standard,
    /// The container that is being looked at, if it is not the pod as a whole.
    container: Option<Container>,
    pub violations: Vec<Violation>,
}

pub fn inspect(workload: Workload, standard: Standard) -> Vec<Violation> {
    let mut pod = Inspection { workload, standard, container: None, violations: Vec::new() };
    if standard.level == Level::Privileged {
        return pod.violations;
    }
    // A bad value on the pod counts even if every container overrides it.
    let pod_context = workload.pod_spec().get("securityContext");
    baseline::check_pod(&mut pod, pod_context);
    restricted::check_pod(&mut pod, pod_context);
    for container in workload.containers() {
        pod.container = Some(container);
        let context = container.get("securityContext");
        baseline::check_container(&mut pod, container, context);
        restricted::check_container(&mut pod, container, context);
    }
    baseline::count_apparmor_profiles(&mut pod);
    pod.violations
}

impl Inspection {
    /// A field has a value that is not allowed.
    pub fn found(&mut self, control: &'static Control, field: Node, deed: fmt::Arguments) {
        if !field.is_placeholder() {
            self.add(control, field, "", deed);
        }
    }

    /// As [`Self::found`], where the field's name and value say it all.
    pub fn sets(&mut self, control: &'static Control, name: &str, field: Node) {
        self.found(control, field, format_args!("sets `{name}: {field}`"));
    }

    /// The container leaves out the field at `pointer`, and should have set `wanted` there.
    pub fn lacks(&mut self, control: &'static Control, pointer: &'static str, wanted: &str) {
        let Some(container) = self.container else { return };
        let contexts = [*container, self.workload.pod_spec()].map(|it| it.get("securityContext"));
        if !contexts.into_iter().any(Node::is_placeholder) {
            self.add(control, *container, pointer, format_args!("does not set `{wanted}`"));
        }
    }

    fn add(
        &mut self,
        control: &'static Control,
        place: Node,
        below: &'static str,
        deed: fmt::Arguments,
    ) {
        let fault = match self.container {
            Some(container) => format!("{container} {deed}"),
            None => format!("{} {deed}", self.workload),
        };
        self.violations.push(Violation { control, place, below, fault });
    }
}
