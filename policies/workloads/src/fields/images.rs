//! The images that a workload's pods pull.

use std::fmt;

use plimsoll_sdk::prelude::*;

use super::unfinished::is_injected;

/// A reference, `name[:tag][@digest]`. It displays as what uses it.
pub struct Image {
    pub field: Node,
    pub name: &'static str,
    /// Empty if there is none.
    pub tag: &'static str,
    pub has_digest: bool,
    /// `None` for an image volume.
    pub container: Option<Container>,
}

/// Visits the images of containers and of image volumes, but for those that are replaced later.
pub fn each_image(workload: Workload, visit: &mut dyn FnMut(Image)) {
    let triggered = triggered_containers(workload);
    let containers = (workload.containers())
        .filter(|it| !is_injected(*it) && triggered.binary_search(&it.name()).is_err())
        .filter_map(|container| Image::read(container.get("image"), Some(container)));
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
    /// `None` for what no registry could be asked for, such as `${IMAGE}` or `ko://…`.
    fn read(field: Node, container: Option<Container>) -> Option<Self> {
        let text = field.text()?;
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"/.:-_@[]".contains(&byte);
        if !text.bytes().all(is_allowed) || text.contains("://") {
            return None;
        }
        let (tagged, digest) = text.split_once('@').unwrap_or((text, ""));
        // A colon before a slash is a registry's port.
        let split = tagged.rsplit_once(':').filter(|(_, tag)| !tag.contains('/'));
        let (name, tag) = split.unwrap_or((tagged, ""));
        Some(Self { field, name, tag, has_digest: !digest.is_empty(), container })
    }
}

impl fmt::Display for Image {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.container {
            Some(container) => container.fmt(out),
            None => write!(out, "a volume of {}", self.field.object()),
        }
    }
}
