//! The script behind action.yml, with the variables that a runner gives it.
#![cfg(unix)]

use std::process::Command;

use super::{BROKEN, RULE, mixed, parsed, pod};
use crate::support::{Ran, Repo, assert_has, project};

pub fn step(repo: &Repo, name: &str, inputs: &[(&str, &str)]) -> Ran {
    repo.write(".runner/output", "").write(".runner/summary", "");
    let mut command = Command::new("bash");
    command.arg(project("scripts/github-action")).arg(name);
    repo.surround(&mut command)
        .env_remove("GITHUB_BASE_REF")
        .env("RUNNER_TEMP", repo.path(".runner"))
        .env("GITHUB_OUTPUT", repo.path(".runner/output"))
        .env("GITHUB_STEP_SUMMARY", repo.path(".runner/summary"))
        .env("INPUT_BINARY", env!("CARGO_BIN_EXE_plimsoll"))
        .env("INPUT_ARGUMENTS", format!("--rule\r\n{RULE}\n\n"));
    Ran::of(command.envs(inputs.iter().copied()))
}

pub fn output(repo: &Repo, name: &str) -> Option<String> {
    let outputs = repo.read(".runner/output");
    outputs.lines().find_map(|line| Some(line.strip_prefix(name)?.strip_prefix('=')?.into()))
}

#[test]
fn it_annotates_new_findings_writes_the_summary_and_fails_the_step() {
    let repo = mixed();
    let inputs = [("INPUT_BASELINE", "baseline.json"), ("INPUT_FAIL_ON", "warning")];
    let log = step(&repo, "check", &inputs).exits(1).stdout;
    assert!(log.starts_with("::warning file=app/new.yaml,line=8,"), "{log}");
    assert_eq!(log.matches("::warning").count(), 1);
    assert_has(&repo.read(".runner/summary"), &["**Failed**", "app/new.yaml"]);
    assert_eq!(output(&repo, "exit-status").unwrap(), "1");
    let file = |name| parsed(&repo.read(&output(&repo, name).unwrap()));
    assert_eq!(file("json-file")["baselined"][0]["object"]["name"], "old");
    assert_eq!(file("sarif-file")["version"], "2.1.0");
    assert_eq!(output(&repo, "upload-file"), None);
}

#[test]
fn a_path_is_never_code_or_an_option() {
    let repo = Repo::new();
    let paths = ["--help", "$(touch ran) *"];
    paths.iter().for_each(|path| _ = repo.write(&format!("{path}/a.yaml"), pod("till")));
    repo.write("broken.yaml", BROKEN);
    let log = step(&repo, "check", &[("INPUT_PATHS", &paths.join("\n"))]).exits(0).stdout;
    assert_has(&log, &["file=--help/a.yaml", "file=$(touch ran) */a.yaml"]);
    assert!(!repo.path("ran").exists());
}

#[test]
fn a_check_that_is_incomplete_or_does_not_run_says_so_and_uploads_nothing() {
    let repo = mixed();
    repo.write("broken.yaml", BROKEN);
    for input in [("INPUT_FAIL_ON", "never"), ("INPUT_FAIL_ON", "x"), ("INPUT_BINARY", "./gone")] {
        let log = step(&repo, "check", &[input, ("INPUT_UPLOAD_SARIF", "true")]).exits(2).stdout;
        assert_has(&log, &["::error "]);
        assert_has(&repo.read(".runner/summary"), &["**Incomplete**"]);
        assert_eq!(output(&repo, "exit-status").unwrap(), "2");
        assert_eq!(output(&repo, "upload-file"), None);
    }
}

#[test]
fn with_a_cluster_and_no_paths_it_still_reads_the_manifests() {
    let log = step(&mixed(), "check", &[("INPUT_ARGUMENTS", "--cluster")]).exits(2).stdout;
    assert_has(&log, &["no cluster is configured", "file=app/new.yaml"]);
}
