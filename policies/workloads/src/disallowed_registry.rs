use plimsoll_sdk::prelude::*;

use crate::fields::images::each_image;

#[settings]
#[derive(Default)]
struct Settings {
    /// Where images may come from: a host, or a host and the start of a path, such as
    /// `ghcr.io/acme`. `*` matches within one part between slashes. An empty list allows all.
    registries: Vec<String>,
}

/// An image comes from a registry that is not on the allowed list.
///
/// ```toml
/// [rules.disallowed-registry]
/// severity = "error"
/// settings = { registries = ["registry.example.com", "ghcr.io/acme", "*.pkg.dev"] }
/// ```
///
/// Names are read as a container runtime reads them, so `nginx` is `docker.io/library/nginx`.
/// Entries match whole parts: `ghcr.io/acme` does not allow `ghcr.io/acme-labs`, and a host does not
/// allow that host with a port.
///
/// It reads containers and image volumes. A placeholder excuses only the part that it stands for:
/// `docker.io/till:${TAG}` is judged, and `${REGISTRY}/till` cannot be. Neither can an image that
/// something replaces: `ko://…`, or the target of a DeploymentConfig's image trigger. Where the rule
/// is enforced, each of those gets a warning.
#[rule(severity = "error", opt_in)]
fn disallowed_registry(workload: Workload, report: &mut Report, settings: &Settings) {
    if settings.registries.is_empty() {
        return;
    }
    each_image(workload, &mut |image| {
        let answers = || settings.registries.iter().map(|allowed| image.reference.is_from(allowed));
        if !image.is_replaced && answers().any(|answer| answer == Some(true)) {
            return;
        }
        let help = format!("use an image from `{}`", settings.registries.join("`, `"));
        if !image.is_replaced && answers().all(|answer| answer == Some(false)) {
            let name = image.reference.full_name();
            let message = format!("{image} pulls `{name}`, which is in no allowed registry");
            report.at(image.field, message).help(help);
        } else if workload.run().is_enforced() {
            let message = format!("the registry of {image} is set later, and cannot be judged");
            report.at(image.field, message).help(help).at_most(Severity::Warning);
        }
    });
}
