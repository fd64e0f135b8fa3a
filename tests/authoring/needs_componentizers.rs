use crate::support::{Repo, follow, project};

#[test]
#[ignore = "needs jco and componentize-py"]
fn the_policy_in_javascript_and_python_builds_and_passes_its_cases() {
    let (repo, folder) = (Repo::new(), "examples/languages");
    repo.copy(&project(folder), folder).write("crates/abi/policy.wit", plimsoll_abi::WIT);
    assert_eq!(
        follow(&repo.read(&format!("{folder}/README.md")), &repo.path(folder), || repo.shell()),
        4
    );
}
