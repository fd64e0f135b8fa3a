use plimsoll_sdk::prelude::*;

use crate::fields::images::each_image;

/// An image is from a place that its publisher has shut down.
///
/// Nodes that have it cached go on working, and each new node fails with `ImagePullBackOff`.
///
/// ```yaml
/// image: gcr.io/kubebuilder/kube-rbac-proxy:v0.13.1
/// image: docker.io/bitnami/redis:7.2.4    # moved to bitnamilegacy in 2025
/// ```
///
/// It knows these two publishers. Bitnami's `latest` tags, and its Sealed
/// Secrets, are still published. It is a warning, since a mirror may have a copy.
#[rule(severity = "warning")]
fn withdrawn_image(workload: Workload, report: &mut Report) {
    let mut images = workload.containers().filter_map(|it| it.get("image").as_str());
    if !images.any(|it| it.contains("bitnami/") || it.starts_with("gcr.io/kubebuilder/")) {
        return;
    }
    each_image(workload, &mut |image| {
        let (name, tag) = (image.reference.name(), image.reference.tag());
        let listed = (name == "gcr.io/kubebuilder/kube-rbac-proxy")
            .then_some("`quay.io/brancz/kube-rbac-proxy`");
        let is_of_bitnami = image.reference.is_from("docker.io/bitnami") == Some(true)
            && !name.contains("sealed-secrets")
            && tag.is_some_and(|tag| tag.starts_with(|c: char| c.is_ascii_digit()));
        let moved = "another publisher's image; `bitnamilegacy` has this one, without updates";
        if let Some(instead) = listed.or(is_of_bitnami.then_some(moved)) {
            let message =
                format!("{image} uses `{}`, which its publisher has withdrawn", image.field);
            report.at(image.field, message).help(format!("use {instead}"));
        }
    });
}
