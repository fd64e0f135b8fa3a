//! What the names of files and folders say about their purpose.

use std::path::Path;

use crate::input::environments::is_environment;
pub use crate::input::environments::mentions_environment;
use crate::input::path::words;

const GROUPS_OF_ENVIRONMENTS: &[&str] =
    &["clusters", "env", "environments", "envs", "overlays", "stages"];
const TEST_DATA: &[&str] = &[
    "__fixtures__",
    "__tests__",
    "e2e",
    "fixtures",
    "test",
    "test-data",
    "test-fixtures",
    "test_data",
    "testdata",
    "tests",
    "unittests",
];
const THIRD_PARTY: &[&str] = &["node_modules"];

/// The innermost of `folder` and its parents that is one environment.
pub fn environment(folder: &str) -> Option<&str> {
    let mut folders = Path::new(folder).ancestors();
    let is_one = |folder: &&Path| {
        is_environment(name(folder)) || is_grouped(folder) && name(folder) != "base"
    };
    folders.find(is_one)?.to_str()
}

/// The outermost of `folder` and its parents that holds test data.
pub fn test_data(folder: &str) -> Option<&str> {
    let holds_it = |folder: &&Path| match name(folder) {
        // The test cases of a policy crate.
        "cases" => folder.with_file_name("Cargo.toml").is_file(),
        name if TEST_DATA.contains(&name) => !is_among_environments(folder),
        name => THIRD_PARTY.contains(&name),
    };
    Path::new(folder).ancestors().filter(holds_it).last()?.to_str()
}

/// Beside `production`, a folder called `test` is an environment too.
fn is_among_environments(folder: &Path) -> bool {
    let has_sibling = |name: &&str| folder.with_file_name(name).is_dir();
    matches!(name(folder), "test" | "e2e")
        && (is_grouped(folder) || ["prod", "production", "staging"].iter().any(has_sibling))
}

fn is_grouped(folder: &Path) -> bool {
    folder.parent().is_some_and(|parent| GROUPS_OF_ENVIRONMENTS.contains(&name(parent)))
}

fn name(path: &Path) -> &str {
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
