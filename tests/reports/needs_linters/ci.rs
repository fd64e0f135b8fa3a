use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::reports::action::{output, step};
use crate::reports::{RULE, mixed, parsed, pod};
use crate::support::{Ran, Repo, assert_has, config_map, project};

/// Runs a command whose words are split at spaces, with the tests' plimsoll on PATH.
fn run(repo: &Repo, line: &str) -> Ran {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_plimsoll")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    repo.surround(&mut command).env("PATH", path).env("PRE_COMMIT_HOME", repo.path(".cache"));
    Ran::of(command.args(words))
}

fn copy(file: &str, repo: &Repo, name: &str) {
    fs::copy(project(file), repo.write(name, "").path(name)).unwrap();
}

#[test]
#[ignore = "needs actionlint and check-jsonschema; run scripts/test"]
fn the_workflow_the_action_and_the_gitlab_job_are_valid() {
    let repo = Repo::new();
    // With the action where the workflow checks it out, actionlint checks its inputs too.
    copy("action.yml", &repo, ".plimsoll/action.yml");
    copy("examples/ci/github-workflow.yml", &repo, ".github/workflows/plimsoll.yml");
    copy(".github/workflows/release.yml", &repo, ".github/workflows/release.yml");
    copy("examples/ci/gitlab-ci.yml", &repo, ".gitlab-ci.yml");
    run(&repo, "git init").exits(0);
    run(&repo, "actionlint").exits(0);
    run(&repo, "check-jsonschema --builtin-schema github-actions .plimsoll/action.yml").exits(0);
    run(&repo, "check-jsonschema --builtin-schema gitlab-ci .gitlab-ci.yml").exits(0);
}

#[test]
#[ignore = "needs git and jq; run scripts/test"]
fn the_action_names_its_build_and_uploads_only_new_findings() {
    let repo = mixed();
    step(&repo, "name-build", &[("ImageOS", "ubuntu24"), ("RUNNER_ARCH", "X64")]).exits(0);
    let key = output(&repo, "key").unwrap();
    assert_eq!(key.strip_prefix("plimsoll-ubuntu24-X64-").map(str::len), Some(40), "{key}");

    let inputs = [("INPUT_BASELINE", "baseline.json"), ("INPUT_UPLOAD_SARIF", "true")];
    step(&repo, "check", &inputs).exits(0);
    let results = &parsed(&repo.read(&output(&repo, "upload-file").unwrap()))["runs"][0]["results"];
    assert_eq!(results.as_array().unwrap().len(), 1);
    assert_has(&results.to_string(), &["app/new.yaml"]);
}

#[test]
#[ignore = "needs git and pre-commit; run scripts/test"]
fn both_hooks_fail_only_for_the_change_or_by_a_baseline() {
    let hooks = Repo::new();
    copy(".pre-commit-hooks.yaml", &hooks, ".pre-commit-hooks.yaml");
    copy("scripts/pre-commit-hook", &hooks, "scripts/pre-commit-hook");
    // In place of the release build that the script makes on first use.
    fs::create_dir_all(hooks.path("target/pre-commit/bin")).unwrap();
    symlink(env!("CARGO_BIN_EXE_plimsoll"), hooks.path("target/pre-commit/bin/plimsoll")).unwrap();
    let example = (fs::read_to_string(project("examples/ci/pre-commit-config.yaml")).unwrap())
        .replace("PLIMSOLL_REPOSITORY", hooks.path("").to_str().unwrap())
        .replace("PLIMSOLL_REF", &hooks.commit());

    for id in ["plimsoll-system", "plimsoll"] {
        let repo = Repo::new();
        let config = example.replace("id: plimsoll-system", &format!("id: {id}"));
        repo.write(".pre-commit-config.yaml", &config).write("old.yaml", pod("old"));
        repo.run(&["check", "--write-baseline=baseline.json"]).exits(0);
        repo.commit();
        repo.write("other.yaml", config_map("other")).git("add --all");
        run(&repo, "pre-commit run").exits(0);
        repo.write("new.yaml", pod("new")).git("add --all");
        assert_has(&run(&repo, "pre-commit run").exits(1).stdout, &[RULE, "new.yaml:8"]);

        // With a baseline, what is committed already counts too.
        repo.write(
            ".pre-commit-config.yaml",
            config.replace("args: [", "args: [--baseline, baseline.json, "),
        );
        repo.commit();
        assert_has(&run(&repo, "pre-commit run").exits(1).stdout, &["new.yaml:8"]);
    }
}
