use plimsoll_sdk::prelude::*;

use crate::fields::images::{Image, each_image};

#[settings]
#[derive(Default)]
struct Settings {
    /// Demand a digest of every image, since any tag can be moved.
    require_digest: bool,
}

/// An image has no tag, or the tag `latest`.
///
/// Each node pulls whatever is newest when a pod starts. Replicas come to run different code, and a
/// rollback does not bring the old code back.
///
/// ```yaml
/// image: registry.example.com/till          # or till:latest
/// ```
///
/// ```yaml
/// image: registry.example.com/till:1.4.2    # or till@sha256:…
/// ```
///
/// It reads containers and image volumes. It leaves alone any image with a digest, and those that
/// something replaces: `${IMAGE}`, `ko://…`, Istio's `auto`, and the target of an OpenShift image
/// trigger.
#[rule(severity = "warning")]
fn unpinned_image(workload: Workload, report: &mut Report, settings: &Settings) {
    each_image(workload, &mut |image| {
        let fault = match image.tag {
            _ if image.has_digest => return,
            "" => "has no tag",
            "latest" => "has the tag `latest`",
            _ if settings.require_digest => "has no digest",
            _ => return,
        };
        if has_trigger_annotation(&image) {
            return;
        }
        let help = if settings.require_digest {
            "add the image's digest, as in `name:1.4.2@sha256:…`"
        } else {
            "name a version, as in `name:1.4.2`, or a digest"
        };
        let message = format!("{image} uses the image `{}`, which {fault}", image.field);
        report.at(image.field, message).help(help);
    });
}

/// The annotation is JSON with paths such as `containers[?(@.name==\"web\")].image` or
/// `containers[0].image`.
fn has_trigger_annotation(image: &Image) -> bool {
    let triggers = image.field.object().annotation("image.openshift.io/triggers");
    triggers.zip(image.container).is_some_and(|(triggers, container)| {
        !triggers.contains("@.name") || triggers.contains(&format!("\"{}\\\"", container.name()))
    })
}
