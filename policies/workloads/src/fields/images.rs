//! The images that a workload's pods pull.

use std::fmt;

use plimsoll_sdk::prelude::*;

use super::unfinished::{is_filled_in_later, is_injected};

/// Stands for each placeholder in the parts of an [`Image`]. No image has it.
pub const OPEN: char = '\0';

/// A reference, `name[:tag][@digest]`. It displays as what uses it.
pub struct Image {
    pub field: Node,
    /// `None` for an image volume.
    pub container: Option<Container>,
    /// Something puts another image in its place before a pod runs.
    pub is_replaced: bool,
    text: String,
}

/// Visits the images of containers and of image volumes.
pub fn each_image(workload: Workload, visit: &mut dyn FnMut(Image)) {
    let triggered = triggered_containers(workload);
    let containers = workload.containers().filter(|it| !is_injected(*it)).filter_map(|container| {
        let mut image = Image::read(container.get("image"), Some(container))?;
        image.is_replaced |= triggered.binary_search(&container.name()).is_ok();
        Some(image)
    });
    let volumes = (workload.pod_spec().get("volumes").items())
        .filter_map(|volume| Image::read(volume.get("image").get("reference"), None));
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

impl Image {
    fn read(field: Node, container: Option<Container>) -> Option<Self> {
        let written = field.text()?;
        let text = match is_filled_in_later(written) {
            true if written.starts_with("ENC[") => OPEN.into(),
            true => literal_parts(written).collect::<Vec<_>>().join(&OPEN.to_string()),
            false => written.into(),
        };
        // OpenShift's documentation has a space for an image that a trigger will set.
        let is_replaced = written.starts_with("ko://") || written == " ";
        Some(Self { field, container, is_replaced, text })
    }

    /// The name, the tag and the digest.
    pub fn parts(&self) -> (&str, Option<&str>, Option<&str>) {
        let (tagged, digest) = match self.text.split_once('@') {
            Some((tagged, digest)) => (tagged, Some(digest)),
            None => (self.text.as_str(), None),
        };
        // A colon before a slash is a registry's port.
        match tagged.rsplit_once(':').filter(|(_, tag)| !tag.contains('/')) {
            Some((name, tag)) => (name, Some(tag), digest),
            None => (tagged, None, digest),
        }
    }

    /// Whether a placeholder at the end may hold a tag or a digest.
    pub fn has_open_end(&self) -> bool {
        self.text.ends_with(OPEN)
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

/// The registry, if the name has one, and the path there.
pub fn split_host(name: &str) -> (Option<&str>, &str) {
    let is_host = |first: &str| {
        first == "localhost" || first.contains(|c: char| matches!(c, '.' | ':' | 'A'..='Z' | OPEN))
    };
    let split = name.split_once('/').filter(|(first, _)| is_host(first));
    split.map_or((None, name), |(host, path)| (Some(host), path))
}

impl fmt::Display for Image {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.container {
            Some(container) => container.fmt(out),
            None => write!(out, "a volume of {}", self.field.object()),
        }
    }
}
