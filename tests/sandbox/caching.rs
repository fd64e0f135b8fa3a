use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::SystemTime;

use super::{ONLY_THESE, repo_with};
use crate::support::{Check, Module, Repo};

fn with_cache(repo: &Repo, cache: &str) -> Command {
    let mut command = repo.command();
    command.env("PLIMSOLL_CACHE_DIR", repo.path(cache));
    command
}

#[track_caller]
fn check(repo: &Repo, cache: &str) {
    let check =
        Check::of(&mut with_cache(repo, cache), &[&ONLY_THESE[..], &["app.yaml"]].concat(), "");
    assert_eq!(check.passing().findings("mine"), ["app.yaml:4"]);
}

/// Each entry with the time when it was written.
fn entries(repo: &Repo, cache: &str) -> BTreeMap<PathBuf, SystemTime> {
    let files = fs::read_dir(repo.path(cache).join("modules")).unwrap().map(Result::unwrap);
    files
        .filter(|it| it.path().extension().is_none_or(|it| it != "seal"))
        .map(|it| (it.path(), it.metadata().unwrap().modified().unwrap()))
        .collect()
}

#[track_caller]
fn assert_written_anew(repo: &Repo, cache: &str) {
    let before = entries(repo, cache);
    check(repo, cache);
    let after = entries(repo, cache);
    assert!(!before.is_empty() && before.iter().all(|(path, time)| after[path] != *time));
}

#[test]
fn a_warm_cache_is_used_and_a_damaged_one_repaired() {
    let repo = repo_with(&[Module::new("mine")]);
    check(&repo, "cache");
    let cold = entries(&repo, "cache");
    check(&repo, "cache");
    assert_eq!(entries(&repo, "cache"), cold);

    for path in cold.keys() {
        let mut bytes = fs::read(path).unwrap();
        let middle = bytes.len() / 2;
        bytes[middle] ^= 1;
        fs::write(path, bytes).unwrap();
    }
    assert_written_anew(&repo, "cache");
}

#[test]
fn native_code_from_a_copied_cache_is_never_loaded() {
    let repo = repo_with(&[Module::new("mine")]);
    check(&repo, "cache");
    assert!(
        Command::new("cp")
            .arg("-a")
            .args([repo.path("cache"), repo.path("copy")])
            .status()
            .unwrap()
            .success()
    );
    assert_written_anew(&repo, "copy");
}

#[test]
fn a_run_works_when_the_cache_cannot_be_made_or_is_full() {
    let repo = repo_with(&[Module::new("mine")]);
    check(&repo, "app.yaml/cache");

    // Writes past one block fail, as on a full disk.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" check --no-builtin -p modules app.yaml";
    let mut command = Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_plimsoll")]).current_dir(repo.path(""));
    let ran =
        crate::support::Ran::of(command.env("PLIMSOLL_CACHE_DIR", repo.path("full"))).exits(1);
    assert!(ran.stdout.contains("error[mine]"));
    assert!(
        entries(&repo, "full")
            .keys()
            .all(|path| path.extension().is_some_and(|it| it == "description"))
    );
}

#[test]
fn eight_runs_at_once_share_an_empty_cache() {
    let repo = repo_with(&[Module::new("mine")]);
    let start = |_| {
        with_cache(&repo, "cache")
            .arg("check")
            .args(ONLY_THESE)
            .arg("app.yaml")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap()
    };
    let runs: Vec<_> = (0..8).map(start).collect();
    let outputs: Vec<_> = runs.into_iter().map(|run| run.wait_with_output().unwrap()).collect();
    assert!(outputs.iter().all(|it| it.status.code() == Some(1) && it.stdout == outputs[0].stdout));
    assert_eq!(
        entries(&repo, "cache").len(),
        2,
        "a description and code, and nothing half-written"
    );
}
