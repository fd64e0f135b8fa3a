//! The action on a pull request, in a clone as actions/checkout leaves it.

use super::{faulty, with_an_old_fault};
use crate::reports::action::{output, step};
use crate::support::{Repo, assert_has};

/// The origin, and a clone with only the last commit of a branch that adds a fault.
fn pull_request() -> (Repo, Repo) {
    let (origin, clone) = (Repo::new(), Repo::new());
    origin.write("plimsoll.toml", "[[target]]\npaths = ['untouched']\n");
    origin.write("untouched/old.yaml", faulty("old")).commit();
    origin.git("switch -c topic");
    for name in ["first", "second", "new"] {
        origin.write("new.yaml", faulty(name)).commit();
    }
    clone.git(&format!("clone --depth=1 file://{} .", origin.path("").display()));
    (origin, clone)
}

fn run(repo: &Repo, inputs: &[(&str, &str)], status: i32) -> String {
    let of_event = [("GITHUB_BASE_REF", "main"), ("INPUT_TOKEN", "token"), ("INPUT_ARGUMENTS", "")];
    step(repo, "check", &[&of_event, inputs].concat()).exits(status).stdout
}

#[test]
#[ignore = "needs git and jq; run scripts/test"]
fn it_fetches_the_base_and_uploads_the_findings_of_skipped_sets_too() {
    let (_origin, clone) = pull_request();
    let log = run(&clone, &[("INPUT_UPLOAD_SARIF", "true")], 1);
    assert_has(&log, &["::error file=new.yaml", "since origin/main: 1 set checked, 1 unaffected"]);
    assert!(!log.contains("old.yaml"), "{log}");
    let file = |name| clone.read(&output(&clone, name).unwrap());
    assert_has(&file("upload-file"), &["new.yaml", "untouched/old.yaml"]);
    assert_has(&file("sarif-file"), &["plimsoll/since/"]);
    assert!(!file("upload-file").contains("plimsoll/since/"));
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn it_compares_with_a_commit_and_keeps_a_full_check_for_those_who_ask() {
    let (origin, clone) = pull_request();
    let log = run(&clone, &[("INPUT_SINCE", &origin.git("rev-parse HEAD~2"))], 1);
    assert_has(&log, &["Failed: 1 new error"]);
    assert_has(&run(&clone, &[("INPUT_SINCE", "none")], 1), &["Failed: 2 errors"]);
    clone.run(&["check", "new.yaml", "--write-baseline=baseline.json"]).exits(0);
    assert_has(
        &run(&clone, &[("INPUT_BASELINE", "baseline.json")], 1),
        &["file=untouched/old.yaml"],
    );
    let outside = with_an_old_fault();
    let log = run(&clone, &[("INPUT_PATHS", outside.path("").to_str().unwrap())], 1);
    assert_has(&log, &["Failed: 1 error"]);
}
