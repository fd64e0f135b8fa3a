use plimsoll_sdk::prelude::*;

use crate::fields::images::{OPEN, each_image, split_host};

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
        let name = full_name(image.parts().0.trim());
        let verdicts = settings.registries.iter().map(|allowed| judge(allowed, &name));
        let verdict = if image.is_replaced { Some(Verdict::Unknown) } else { verdicts.max() };
        let help = format!("use an image from `{}`", settings.registries.join("`, `"));
        match verdict {
            Some(Verdict::Refused) => {
                let name = name.replace(OPEN, "…");
                let message = format!("{image} pulls `{name}`, which is in no allowed registry");
                report.at(image.field, message).help(help);
            }
            Some(Verdict::Unknown) if workload.run().is_enforced() => {
                let message = format!("the registry of {image} is set later, and cannot be judged");
                report.at(image.field, message).help(help).at_most(Severity::Warning);
            }
            _ => {}
        }
    });
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Refused,
    Unknown,
    Allowed,
}

/// The name with the registry and the `library/` that it may leave out.
fn full_name(name: &str) -> String {
    let (host, path) = split_host(name);
    let host = canonical_host(host.unwrap_or(DOCKER_HUB));
    match path.contains(OPEN) {
        // The placeholder may hold a host and a slash.
        true if path == name && !name.contains('/') => name.into(),
        false if host == DOCKER_HUB && !path.contains('/') => format!("{host}/library/{path}"),
        _ => format!("{host}/{path}"),
    }
}

fn canonical_host(host: &str) -> String {
    match host.to_ascii_lowercase() {
        host if host == "index.docker.io" => DOCKER_HUB.into(),
        host => host,
    }
}

/// Part by part, so that `*.example.com` cannot match a path on another host.
fn judge(entry: &str, name: &str) -> Verdict {
    let mut parts = name.split('/');
    for (index, glob) in entry.trim_end_matches('/').split('/').enumerate() {
        let glob = if index == 0 { canonical_host(glob) } else { glob.into() };
        let Some(part) = parts.next() else { return Verdict::Refused };
        if let Some((head, _)) = part.split_once(OPEN) {
            let fixed = glob.split(['*', '?']).next().unwrap_or_default();
            let may_fit = fixed.starts_with(head) || (fixed != glob && head.starts_with(fixed));
            return if may_fit { Verdict::Unknown } else { Verdict::Refused };
        }
        if !matches_glob(&glob, part) {
            return Verdict::Refused;
        }
    }
    Verdict::Allowed
}
