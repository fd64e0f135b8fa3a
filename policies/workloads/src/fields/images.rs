//! The images that a workload's pods pull.

use std::fmt;

use plimsoll_sdk::Image;
use plimsoll_sdk::prelude::*;

use super::unfinished::is_injected;

/// Stands for a reference that SOPS encrypted.
const ENCRYPTED: &str = "${encrypted}";

/// An image, and what uses it. It displays as the latter.
pub struct ImageUse {
    pub reference: Image<'static>,
    pub field: Node,
    /// `None` for an image volume.
    pub container: Option<Container>,
    /// Something puts another image in its place before a pod runs.
    pub is_replaced: bool,
}

/// Visits the images of containers and of image volumes.
pub fn each_image(workload: Workload, visit: &mut dyn FnMut(ImageUse)) {
    let triggered = triggered_containers(workload);
    let containers = workload.containers().filter(|it| !is_injected(*it)).filter_map(|container| {
        let mut image = ImageUse::read(container.get("image"), Some(container))?;
        image.is_replaced |= triggered.binary_search(&container.name()).is_ok();
        Some(image)
    });
    let volumes = (workload.pod_spec().get("volumes").items())
        .filter_map(|volume| ImageUse::read(volume.get("image").get("reference"), None));
    containers.chain(volumes).for_each(visit);
}

/// The containers of a DeploymentConfig that get their image from an image stream, sorted.
fn triggered_containers(workload: Workload) -> Vec<&'static str> {
    let mut names = Vec::new();
    if workload.group() == "apps.openshift.io" {
        for trigger in workload.at("/spec/triggers").items() {
            names.extend(trigger.at("/imageChangeParams/containerNames").strings());
        }
        names.sort_unstable();
    }
    names
}

impl ImageUse {
    fn read(field: Node, container: Option<Container>) -> Option<Self> {
        let written = field.text()?;
        let reference = Image::new(if written.starts_with("ENC[") { ENCRYPTED } else { written });
        // OpenShift's documentation has a space for an image that a trigger will set.
        let is_replaced = written.starts_with("ko://") || written == " ";
        Some(Self { reference, field, container, is_replaced })
    }

    /// Whether an OpenShift image trigger annotation names its container. The annotation is JSON
    /// with paths such as `containers[?(@.name==\"web\")].image` or `containers[0].image`.
    pub fn has_trigger_annotation(&self) -> bool {
        let triggers = self.field.object().annotation("image.openshift.io/triggers");
        triggers.zip(self.container).is_some_and(|(triggers, container)| {
            let pointer = container.pointer();
            let mut steps = pointer.rsplit('/');
            let (index, list) =
                (steps.next().unwrap_or_default(), steps.next().unwrap_or_default());
            let name = container.name();
            let triggers = triggers.replace([' ', '\\'], "").replace('\'', "\"");
            triggers.contains(&format!(".{list}[{index}]"))
                || triggers.contains(&format!(".{list}[?(@.name==\"{name}\")]"))
        })
    }
}

impl fmt::Display for ImageUse {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.container {
            Some(container) => container.fmt(out),
            None => write!(out, "a volume of {}", self.field.object()),
        }
    }
}
