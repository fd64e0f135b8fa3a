//! Runs that meet something odd end cleanly, and the same input always gives the same verdict.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};
use signal_hook::flag::register_conditional_default;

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

/// Stops `run` at a moment when `folder` holds a half-written file. False if it ended before one.
fn stop_during_a_write(run: &mut Child, folder: &Path) -> bool {
    let is_writing = || {
        let mut files = folder.read_dir().unwrap().flatten();
        files.any(|file| file.file_name().to_string_lossy().starts_with(".plimsoll-"))
    };
    let pid = Pid::from_child(run);
    while run.try_wait().unwrap().is_none() {
        if is_writing() {
            kill_process(pid, Signal::STOP).unwrap();
            let change = WaitIdOptions::STOPPED | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
            waitid(WaitId::Pid(pid), change).unwrap();
            if is_writing() {
                return true;
            }
            kill_process(pid, Signal::CONT).unwrap();
        }
        std::thread::sleep(Duration::from_micros(200));
    }
    false
}

#[test]
fn ctrl_c_during_a_write_ends_the_run_and_leaves_only_whole_files() {
    // A background job ignores SIGINT, and so would plimsoll. A handler is not inherited.
    register_conditional_default(Signal::INT.as_raw(), Arc::new(AtomicBool::new(true))).unwrap();
    let repo = Repo::new();
    repo.write("app.yaml", numbers_as_values(500));
    let reports: Vec<_> = (0..200).map(|at| format!("out/{at}.json")).collect();
    let mut command = repo.command();
    command.args(["check", "app.yaml", "--rule=non-string-value"]).stdout(Stdio::null());
    for report in &reports {
        repo.write(report, "{}");
        command.arg(format!("--report=json={report}"));
    }
    let mut run = command.spawn().unwrap();
    assert!(stop_during_a_write(&mut run, &repo.path("out")), "no write was seen");
    for signal in [Signal::INT, Signal::CONT] {
        kill_process(Pid::from_child(&run), signal).unwrap();
    }

    assert_eq!(run.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert_eq!(repo.path("out").read_dir().unwrap().count(), reports.len());
    for report in &reports {
        serde_json::from_str::<serde_json::Value>(&repo.read(report)).unwrap();
    }
}

/// plimsoll in a shell that has run `setup`.
pub fn after(setup: &str, repo: &Repo) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup}; exec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_plimsoll")]);
    repo.surround(&mut shell);
    shell
}

#[test]
fn a_small_check_fits_a_small_address_space_however_many_cores_there_are() {
    let repo = Repo::with(&["app.yaml"]);
    // The second cap has room for mimalloc's first reservation, and for little else.
    for kibibytes in [400_000, 1_200_000] {
        let mut capped = after(&format!("ulimit -v {kibibytes}"), &repo);
        Check::of(capped.env("RAYON_NUM_THREADS", "64"), &[], "").clean();
    }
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

    let mut capped = after("ulimit -v 1000000", &repo);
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
