//! The resources of the Kustomization that Flux writes for a folder that has none.

use std::path::{Path, PathBuf};

use ignore::gitignore::GitignoreBuilder;

use crate::input::file_names::{KUSTOMIZATION_FILES, VERSION_CONTROL};
use crate::input::unevaluated::Obstacle;

/// What source-controller leaves out of a source that has no `ignore`, as far as it could be YAML.
const LEFT_OUT: &str = ".github/\n.circleci/\n.travis.yml\n.gitlab-ci.yml\nappveyor.yml\n.drone.yml\ncloudbuild.yaml\n\
                        codeship-services.yml\ncodeship-steps.yml\n.goreleaser.yml\n.sops.yaml\n.flux.yaml";

pub fn has_kustomization(folder: &Path) -> bool {
    KUSTOMIZATION_FILES.iter().any(|name| folder.join(name).is_file())
}

/// Each YAML file below `folder`, and each folder with a Kustomization in place of its files.
/// `ignore` is that of the source, whose root is `root`.
pub fn resources(
    root: &Path,
    folder: &Path,
    ignore: Option<&str>,
) -> Result<Vec<PathBuf>, Obstacle> {
    let lines_of =
        |folder: &Path| std::fs::read_to_string(folder.join(".sourceignore")).unwrap_or_default();
    let rules = |folder: &Path, lines: &str| {
        let mut builder = GitignoreBuilder::new(folder);
        lines.lines().for_each(|line| _ = builder.add_line(None, line));
        builder.build().ok()
    };
    let mut inherited = Vec::from_iter(rules(root, if ignore.is_none() { LEFT_OUT } else { "" }));
    let above = Vec::from_iter(folder.ancestors().skip(1).take_while(|it| it.starts_with(root)));
    inherited.extend(above.iter().rev().filter_map(|it| rules(it, &lines_of(it))));
    let of_source = rules(root, ignore.unwrap_or_default());

    let (mut found, mut pending) = (Vec::new(), vec![(folder.to_owned(), inherited)]);
    while let Some((folder, mut all)) = pending.pop() {
        all.extend(rules(&folder, &lines_of(&folder)));
        for entry in std::fs::read_dir(&folder)? {
            let entry = entry?;
            let (path, is_folder) = (entry.path(), entry.file_type()?.is_dir());
            let is_ignored = |file: &Path| {
                let mut verdicts = all
                    .iter()
                    .chain(&of_source)
                    .rev()
                    .map(|it| it.matched_path_or_any_parents(file, false));
                verdicts.find(|it| !it.is_none()).is_some_and(|it| it.is_ignore())
            };
            if is_folder && has_kustomization(&path) {
                found.extend((!is_ignored(&path.join(KUSTOMIZATION_FILES[0]))).then_some(path));
            } else if is_folder && !VERSION_CONTROL.iter().any(|it| path.ends_with(it)) {
                pending.push((path, all.clone()));
            } else if path.extension().is_some_and(|it| it == "yaml" || it == "yml")
                && !is_ignored(&path)
            {
                found.push(path);
            }
        }
    }
    found.sort();
    Ok(found)
}
