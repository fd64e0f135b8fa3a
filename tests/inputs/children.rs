//! A renderer that hangs. The real helm cannot be made to, so a script stands in for it.

use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use crate::support::{Check, Repo};

/// Its `helm` starts a child, and both hold the pipe `alive` open for as long as they live.
fn hanging() -> (Repo, Command) {
    let repo = Repo::with(&["templates/a.yaml"]);
    repo.write("Chart.yaml", "apiVersion: v2\nname: app\nversion: 1.0.0\n");
    let alive = repo.path("bin/alive");
    repo.write(
        "bin/helm",
        format!(
            "#!/bin/sh\nexec 3>'{}'\nsleep 90 &\nprintf s >&3\nwait\nprintf survived >&3\n",
            alive.display()
        ),
    );
    std::fs::set_permissions(repo.path("bin/helm"), PermissionsExt::from_mode(0o755)).unwrap();
    assert!(Command::new("mkfifo").arg(alive).status().unwrap().success());
    let mut command = repo.command();
    command.env("PATH", format!("{}:/usr/bin:/bin", repo.path("bin").display()));
    (repo, command)
}

#[test]
fn a_render_has_a_time_limit() {
    let (repo, mut command) = hanging();
    repo.write("plimsoll.toml", "[limits]\nrender-timeout = '3s'");
    let alive = repo.path("bin/alive");
    let said = std::thread::spawn(|| std::fs::read_to_string(alive).unwrap());
    Check::of(&mut command, &[], "").fails_with("render-timeout");
    assert_eq!(said.join().unwrap(), "s");
}

#[test]
fn a_renderer_ends_with_plimsoll_even_if_that_is_killed() {
    let (repo, mut command) = hanging();
    let mut run = command.arg("check").stdout(Stdio::null()).spawn().unwrap();
    let mut alive = std::fs::File::open(repo.path("bin/alive")).unwrap();
    alive.read_exact(&mut [0]).unwrap();
    run.kill().unwrap();
    run.wait().unwrap();
    assert_eq!(std::io::read_to_string(alive).unwrap(), "");
}
