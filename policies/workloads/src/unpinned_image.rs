use plimsoll_sdk::prelude::*;

use crate::fields::images::each_image;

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
/// It reads containers and image volumes. It leaves alone any image with a digest, one that ends in a
/// placeholder, and those that something replaces: `ko://…`, Istio's `auto`, Kubebuilder's
/// `controller`, an artifact of a `skaffold.yaml` in or above the manifests' folders, and the target of
/// an OpenShift image trigger. Where the rule is enforced, Kubebuilder and Skaffold are no excuse.
#[rule(severity = "warning")]
fn unpinned_image(workload: Workload, report: &mut Report, settings: &Settings) {
    each_image(workload, &mut |image| {
        let reference = image.reference;
        let fault = match (reference.name(), reference.tag(), reference.digest()) {
            (_, _, Some(_)) => return,
            _ if reference.has_open_end() => return,
            (name, ..) if !workload.run().is_enforced() && is_built_here(name, workload) => return,
            (_, None, _) => "has no tag",
            (_, Some("latest"), _) => "has the tag `latest`",
            _ if settings.require_digest => "has no digest",
            _ => return,
        };
        if image.is_replaced || image.has_trigger_annotation() {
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

fn is_built_here(name: &str, workload: Workload) -> bool {
    name == "controller" || workload.run().builds_image(name)
}
