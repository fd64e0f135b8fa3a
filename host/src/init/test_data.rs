//! Which folders hold test data, and the `exclude` patterns for them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::exclusion::escaped;
use super::names::{self, name};

/// No environment is called so, and one pattern also covers the next such folder.
const ONLY_FOR_TESTS: &[&str] = &[
    "__fixtures__",
    "__tests__",
    "fixtures",
    "node_modules",
    "test-data",
    "test-fixtures",
    "test_data",
    "testdata",
    "unittests",
];
/// An environment may be called so too.
const OFTEN_FOR_TESTS: &[&str] = &["e2e", "test", "tests"];
const PROGRAM_EXTENSIONS: &[&str] = &["bats", "go", "java", "js", "py", "rb", "rs", "ts"];
/// What kuttl and Chainsaw call the files of a test.
const TEST_FILE_ENDINGS: &[&str] = &["-assert.yaml", "chainsaw-test.yaml", "kuttl-test.yaml"];
const DEEPEST_EVIDENCE: usize = 4;

/// `folders` are those that hold a manifest, a chart or a Kustomization.
pub fn patterns<'f>(folders: impl Iterator<Item = &'f str>) -> BTreeSet<String> {
    let mut verdicts = BTreeMap::new();
    let outermost = |folder: &'f str| {
        let from_the_top = Vec::from_iter(Path::new(folder).ancestors()).into_iter().rev();
        let mut patterns = from_the_top
            .filter_map(|it| verdicts.entry(it).or_insert_with(|| pattern_for(it)).clone());
        patterns.next()
    };
    folders.filter_map(outermost).collect()
}

fn pattern_for(folder: &Path) -> Option<String> {
    let holds_tests = match name(folder) {
        name if ONLY_FOR_TESTS.contains(&name) => return Some(format!("**/{name}/")),
        // The test cases of a policy crate.
        "cases" => folder.with_file_name("Cargo.toml").is_file(),
        name if !OFTEN_FOR_TESTS.contains(&name) || names::is_among_environments(folder) => false,
        name => name == "tests" && !has_a_twin(folder) || holds_test_code(folder),
    };
    Some(format!("/{}/", escaped(folder.to_str()?))).filter(|_| holds_tests)
}

/// Whether a neighbour has a file or folder of the same name, as environments do.
fn has_a_twin(folder: &Path) -> bool {
    let entries =
        |folder: &Path| Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
    let own: Vec<_> = entries(folder).map(|entry| entry.file_name()).collect();
    let mut neighbours = entries(folder.parent().unwrap_or(folder));
    neighbours.any(|other| {
        other.file_name() != name(folder) && own.iter().all(|it| other.path().join(it).exists())
    })
}

fn holds_test_code(folder: &Path) -> bool {
    let files = ignore::WalkBuilder::new(folder).max_depth(Some(DEEPEST_EVIDENCE)).build();
    !has_a_twin(folder)
        && files.flatten().any(|file| {
            let name = name(file.path());
            name.rsplit_once('.').is_some_and(|(_, it)| PROGRAM_EXTENSIONS.contains(&it))
                || TEST_FILE_ENDINGS.iter().any(|ending| name.ends_with(ending))
        })
}
