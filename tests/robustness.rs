//! Runs that meet something odd end cleanly, and the same input always gives the same verdict.

use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use crate::support::{Check, Ran, Repo, assert_has, config_map, project};

/// One file with this many findings of `non-string-value`.
fn numbers_as_values(count: usize) -> String {
    config_map("a")
        + "data:\n"
        + &(0..count).map(|at| format!("  k{at}: {at}\n")).collect::<String>()
}

#[test]
fn a_closed_pipe_keeps_the_exit_status_and_says_nothing() {
    let repo = Repo::new();
    repo.write("app.yaml", numbers_as_values(3000));
    for (arguments, status) in [
        (&["check", "-v", "--rule=non-string-value"][..], 1),
        (&["check", "-fsarif", "--rule=non-string-value"], 1),
        (&["normalize"], 0),
        (&["rules", "-fjson"], 0),
        (&["completions", "bash"], 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::of(repo.command().args(arguments).stdout(writer)).exits(status);
        assert!(!ran.stderr.contains("error") && !ran.stderr.contains("panic"), "{}", ran.stderr);
    }
}

#[test]
fn a_full_disk_under_the_report_is_no_pass() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let ran = Ran::of(Repo::with(&["app.yaml"]).command().arg("check").stdout(full)).exits(2);
    assert_has(&ran.stderr, &["cannot write the report"]);
}

#[test]
fn ctrl_c_ends_the_run_and_leaves_an_earlier_report_whole() {
    let repo = Repo::new();
    repo.write("out/report.json", "earlier");
    let mut command = repo.command();
    command.args(["check", "-", "--report", "json=out/report.json"]);
    let mut run = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so it has begun to read when this returns.
    let mut input = run.stdin.take().unwrap();
    input.write_all("# a comment\n".repeat(100_000).as_bytes()).unwrap();
    assert!(Command::new("kill").args(["-INT", &run.id().to_string()]).status().unwrap().success());

    assert_eq!(run.wait().unwrap().signal(), Some(2));
    assert_eq!(run.stdout.take().unwrap().read_to_end(&mut Vec::new()).unwrap(), 0);
    assert_eq!(repo.read("out/report.json"), "earlier");
    assert_eq!(std::fs::read_dir(repo.path("out")).unwrap().count(), 1);
}

#[test]
fn under_a_cap_on_memory_a_check_works_and_what_is_past_a_limit_is_refused() {
    let repo = Repo::new();
    repo.write("good.yaml", numbers_as_values(1));
    repo.write("deep.yaml", format!("{}data: {}", config_map("b"), "[".repeat(1_000_000)));
    let level = |at: usize| format!("  a{at}: &a{at} [{}]\n", format!("*a{},", at - 1).repeat(9));
    repo.write(
        "bomb.yaml",
        config_map("c") + "data:\n  a0: &a0 x\n" + &(1..12).map(level).collect::<String>(),
    );
    std::fs::File::create(repo.path("huge.yaml")).unwrap().set_len(8 << 30).unwrap();

    let mut capped = Command::new("sh");
    capped.args(["-c", "ulimit -v 1000000; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_plimsoll")]);
    capped.current_dir(repo.path("")).env("PLIMSOLL_CACHE_DIR", repo.path(".cache"));
    let check = Check::of(&mut capped, &["--rule", "non-string-value"], "");
    assert_eq!(
        (check.status, check.findings("non-string-value")),
        (2, vec!["good.yaml:6".into()]),
        "{}",
        check.stderr
    );
    for (error, limit) in check.errors().iter().zip(["alias-expansion", "nesting", "file-size"]) {
        assert_has(error, &[limit]);
    }
    assert_eq!(check.errors().len(), 3);
}

#[test]
fn a_hundred_thousand_findings_in_one_file_each_get_their_line() {
    let repo = Repo::new();
    repo.write("app.yaml", numbers_as_values(100_000));
    let findings =
        repo.check(&["--rule", "non-string-value"]).passing().findings("non-string-value");
    assert!(findings.iter().cloned().eq((6..100_006).map(|line| format!("app.yaml:{line}"))));
}

#[test]
fn the_report_does_not_depend_on_the_number_of_threads() {
    let repo = Repo::new();
    repo.copy(&project("policies/references/cases"), "references")
        .copy(&project("policies/workloads/cases"), "workloads");
    let report = |threads: &str| {
        let mut command = repo.command();
        command.args(["check", "--format=json", "--complete"]).env("RAYON_NUM_THREADS", threads);
        Ran::of(&mut command).stdout
    };
    let alone = report("1");
    assert!(alone.matches("\"fingerprint\"").count() > 100);
    assert!(["2", "7"].iter().all(|threads| report(threads) == alone));
}
