use plimsoll_sdk::prelude::*;

use crate::fields::images::each_image;

const DOCKER_HUB: &str = "docker.io";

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
/// It reads containers and image volumes. It leaves alone images that something replaces:
/// `${IMAGE}`, `ko://…`, Istio's `auto`, and the target of a DeploymentConfig's image trigger.
#[rule(severity = "error", opt_in)]
fn disallowed_registry(workload: Workload, report: &mut Report, settings: &Settings) {
    if settings.registries.is_empty() {
        return;
    }
    each_image(workload, &mut |image| {
        let name = full_name(image.name);
        if !settings.registries.iter().any(|allowed| allows(allowed, &name)) {
            let allowed = settings.registries.join("`, `");
            report
                .at(image.field, format!("{image} pulls `{name}`, which is in no allowed registry"))
                .help(format!("use an image from `{allowed}`"));
        }
    });
}

/// The name with the registry and the `library/` that it may leave out.
fn full_name(name: &str) -> String {
    let is_host = |first: &str| {
        first == "localhost" || first.contains(|c: char| matches!(c, '.' | ':' | 'A'..='Z'))
    };
    let split = name.split_once('/').filter(|(first, _)| is_host(first));
    let (host, path) = split.unwrap_or((DOCKER_HUB, name));
    let host = canonical_host(host);
    let library = if host == DOCKER_HUB && !path.contains('/') { "library/" } else { "" };
    format!("{host}/{library}{path}")
}

fn canonical_host(host: &str) -> String {
    match host.to_ascii_lowercase() {
        host if host == "index.docker.io" => DOCKER_HUB.into(),
        host => host,
    }
}

/// Part by part, so that `*.example.com` cannot match a path on another host.
fn allows(entry: &str, name: &str) -> bool {
    let (mut globs, mut parts) = (entry.trim_end_matches('/').split('/'), name.split('/'));
    let mut matches_next = |glob: &str| parts.next().is_some_and(|part| matches_glob(glob, part));
    matches_next(&canonical_host(globs.next().unwrap_or_default())) && globs.all(matches_next)
}
