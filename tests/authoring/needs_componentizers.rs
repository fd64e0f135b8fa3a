use std::process::Command;

use crate::support::{Repo, follow, path_with_plimsoll, project};

#[test]
#[ignore = "needs jco and componentize-py"]
fn the_policy_in_javascript_and_python_builds_and_passes_its_cases() {
    let (repo, folder) = (Repo::new(), "examples/languages");
    repo.copy(&project(folder), folder).write("crates/abi/policy.wit", plimsoll_abi::WIT);
    let shell = || {
        let mut shell = Command::new("sh");
        repo.surround(&mut shell).env("PATH", path_with_plimsoll());
        shell
    };
    assert_eq!(follow(&repo.read(&format!("{folder}/README.md")), &repo.path(folder), shell), 4);
}
