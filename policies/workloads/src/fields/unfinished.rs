//! Parts of a manifest that something else completes before a pod runs.

use plimsoll_sdk::prelude::*;
pub use relations::destination::is_filled_in_later;

/// What `text` may become, with one letter for each placeholder. `None` if it is encrypted.
pub fn sample_of(text: &str, object: Object) -> Option<String> {
    // Helm applies what it renders, so a template action that is left over stays as it is.
    if object.chart_part().is_some() && text.contains("{{") && !text.contains("${{") {
        return Some(text.into());
    }
    (!text.starts_with("ENC[")).then(|| literal_parts(text).collect::<Vec<_>>().join("x"))
}

pub fn holds_placeholder(field: Node) -> bool {
    field.as_str().is_some_and(is_filled_in_later)
}

/// A Kustomize patch or a partial apply, read by itself. It has neither the selector nor all the
/// images that a whole workload needs, so what else it lacks proves nothing.
pub fn is_patch(workload: Workload) -> bool {
    let mut images = workload.containers().map(|container| container.get("image")).peekable();
    !workload.is("Pod")
        && !workload.at("/spec/selector").exists()
        && (images.peek().is_none() || images.any(|image| !image.exists()))
}

/// Whether its controller makes pods of the template as it stands. The operator of a kind from
/// `[[workload]]` may merge in volumes, ports and names of its own.
pub fn has_plain_controller(workload: Workload) -> bool {
    !workload.is_custom()
        || matches!(
            (workload.group(), workload.kind()),
            ("argoproj.io", "Rollout")
                | ("apps.kruise.io", "CloneSet")
                | ("apps.openshift.io", "DeploymentConfig")
                | ("serving.knative.dev", "Service")
        )
}

/// Istio merges its own image, ports, probes and resources into a container that asks for them.
pub fn is_injected(container: Container) -> bool {
    container.get("image") == "auto" && container.name() == "istio-proxy"
}
