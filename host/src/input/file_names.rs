//! What the names of files mean to Helm, to Kustomize and to a walk.

pub const CHART_FILE: &str = "Chart.yaml";
pub const KUSTOMIZATION_FILES: [&str; 3] =
    ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/// Whether an entry beside Chart.yaml is only for helm to read.
pub fn is_part_of_chart(entry: &str) -> bool {
    matches!(entry, "templates" | "crds" | "charts" | "requirements.yaml")
        || entry.starts_with("values")
}

/// Whether a walk reads a file of this name.
pub fn is_wanted(name: &str) -> bool {
    let is_manifest = |extension: &str| {
        ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    name.rsplit_once('.').is_some_and(|(_, extension)| is_manifest(extension))
        || KUSTOMIZATION_FILES.contains(&name)
}
