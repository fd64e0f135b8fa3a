//! Whatever plimsoll writes, it loses nothing that was there.

use std::fs::{self, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::process::Command;

use crate::robustness::after;
use crate::support::{Module, Ran, Repo, assert_has, config_map};

const QUICK: [&str; 2] = ["check", "--rule=non-string-value"];

#[track_caller]
fn assert_kept(repo: &Repo, arguments: &[&str], files: &[&str]) {
    for file in files {
        let before = fs::read(repo.path(file)).unwrap();
        let ran = repo.run(&[&QUICK, arguments, &[&format!("--report=json={file}")]].concat());
        assert_has(&ran.exits(2).stdout, &["part of this run's input"]);
        assert_eq!(fs::read(repo.path(file)).unwrap(), before, "{file}");
    }
}

#[test]
fn no_output_replaces_an_input_under_any_of_its_names() {
    let repo = Repo::with(&["app/a.yaml", "old/a.yaml", "cluster.yaml"]);
    repo.write("plimsoll.toml", "version = 1").write("house.wasm", Module::new("house").bytes());
    repo.run(&[&QUICK[..], &["--write-baseline=known.json"]].concat()).exits(0);
    symlink("app/a.yaml", repo.path("link")).unwrap();
    let arguments = [
        "app",
        "--baseline=known.json",
        "-phouse.wasm",
        "--upgrade-from=old",
        "--onto=cluster.yaml",
    ];
    let inputs = ["plimsoll.toml", "known.json", "house.wasm", "old/a.yaml", "cluster.yaml"];
    assert_kept(&repo, &arguments, &[&inputs[..], &["app/a.yaml", "link"]].concat());

    let pack = ["bundle", "pack", "--name=a", "--version=1", "house.wasm", "-ohouse.wasm"];
    assert_has(&repo.run(&pack).exits(2).stderr, &["part of this run's input"]);
}

#[test]
#[ignore = "needs helm and kustomize"]
fn needs_renderers_and_no_output_replaces_what_they_read() {
    let repo = Repo::new();
    repo.write("chart/Chart.yaml", "{apiVersion: v2, name: a, version: 1.0.0}");
    repo.write("chart/templates/a.yaml", config_map("a")).write("chart/templates/_a.tpl", "\n");
    repo.write("overlay/kustomization.yaml", "configMapGenerator: [{name: b, files: [b.txt]}]");
    repo.write("overlay/b.txt", "b").write("prod.yaml", "a: 1");
    assert_kept(
        &repo,
        &["--values=prod.yaml"],
        &["chart/templates/_a.tpl", "overlay/b.txt", "prod.yaml"],
    );
}

#[test]
fn the_last_report_is_replaced_and_keeps_its_mode_and_its_link() {
    let repo = Repo::with(&["app.yaml"]);
    let arguments = [&QUICK[..], &["--report=json=link"]].concat();
    symlink("report.json", repo.path("link")).unwrap();
    repo.run(&arguments).exits(0);
    fs::set_permissions(repo.path("report.json"), Permissions::from_mode(0o640)).unwrap();
    repo.write("more.yaml", config_map("more")).run(&arguments).exits(0);
    assert_eq!(super::parsed(&repo.read("report.json"))["summary"]["objects"], 2);
    assert_eq!(repo.path("report.json").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert!(repo.path("link").is_symlink());
}

#[test]
fn a_log_behind_a_descriptor_is_added_to() {
    let repo = Repo::with(&["app.yaml"]);
    for (setup, device) in [
        ("exec >ci.log; echo earlier", "/dev/stdout"),
        ("echo earlier >ci.log; exec >>ci.log", "/dev/stdout"),
        ("exec 2>ci.log; echo earlier >&2", "/dev/stderr"),
        ("exec 7>ci.log; echo earlier >&7", "/dev/fd/7"),
    ] {
        Ran::of(after(setup, &repo).args(QUICK).arg(format!("--report=gitlab={device}"))).exits(0);
        let log = repo.read("ci.log");
        assert!(log.starts_with("earlier\n[]\n"), "{setup}: {log}");
        assert_eq!(log.contains("Passed"), device == "/dev/stdout");
    }
}

#[test]
fn a_pipe_stays_a_pipe() {
    let repo = Repo::with(&["app.yaml"]);
    let pipe = repo.path("pipe");
    Ran::of(Command::new("mkfifo").arg(&pipe)).exits(0);
    let reader = std::thread::spawn(move || fs::read_to_string(pipe).unwrap());
    repo.run(&[&QUICK[..], &["app.yaml", "--report=gitlab=pipe"]].concat()).exits(0);
    assert!(repo.path("pipe").metadata().unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), "[]\n");
}

#[test]
fn a_failed_write_leaves_nothing_behind() {
    let repo = Repo::with(&["app.yaml"]);
    let report = [&QUICK[..], &["--report=json=out/new/report.json"]].concat();
    for arguments in [&["init"][..], &["new", "policies/house"], &report] {
        let ran = Ran::of(after("ulimit -f 0", &repo).args(arguments)).exits(2);
        assert_has(&(ran.stdout + &ran.stderr), &["cannot write"]);
        assert_eq!(repo.path("").read_dir().unwrap().count(), 1, "{arguments:?}");
    }
}
