//! What the names of files mean to Helm, to Kustomize and to a walk.

pub const CHART_FILE: &str = "Chart.yaml";
pub const KUSTOMIZATION_FILES: [&str; 3] =
    ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/// The folders of version control systems, which hold no file of the repository.
pub const VERSION_CONTROL: [&str; 5] = [".bzr", ".git", ".hg", ".jj", ".svn"];

/// Whether kubectl or kustomize reads a file of this name in a folder.
pub fn is_wanted(name: &str) -> bool {
    let is_manifest = |extension: &str| {
        ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    name.rsplit_once('.').is_some_and(|(_, extension)| is_manifest(extension))
        || KUSTOMIZATION_FILES.contains(&name)
}
