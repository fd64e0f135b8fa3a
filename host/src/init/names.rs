//! What the names of files and folders say about their purpose.

use std::path::Path;

pub use crate::input::environments::mentions_environment;
use crate::input::environments::{self, is_environment};
use crate::input::path::words;

const GROUPS_OF_ENVIRONMENTS: &[&str] =
    &["clusters", "env", "environments", "envs", "overlays", "stages"];

/// The innermost of `folder` and its parents that is one environment.
pub fn environment(folder: &str) -> Option<&str> {
    let mut folders = Path::new(folder).ancestors();
    let is_one = |folder: &&Path| {
        is_environment(name(folder)) || is_grouped(folder) && name(folder) != "base"
    };
    folders.find(is_one)?.to_str()
}

/// Beside `production`, a folder called `test` is an environment too.
pub fn is_among_environments(folder: &Path) -> bool {
    is_grouped(folder) || environments::all().any(|name| folder.with_file_name(name).is_dir())
}

fn is_grouped(folder: &Path) -> bool {
    folder.parent().is_some_and(|parent| GROUPS_OF_ENVIRONMENTS.contains(&name(parent)))
}

pub fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// `production` for `values-production.yaml`, `env/production.yaml` and `production/values.yaml`.
pub fn variant(file: &str) -> String {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let own_words = |part| words(part).filter(|word| !word.is_empty() && word != "values");
    let mut parts = stem.rsplit('/').map(|part| own_words(part).collect::<Vec<_>>().join("-"));
    (parts.clone().find(|part| mentions_environment(part)))
        .or_else(|| parts.find(|part| !part.is_empty()))
        .unwrap_or_default()
}
