//! The tests' own binary is packed as `scripts/dist` packs a release.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::Value;

use crate::reports::action::{output, step};
use crate::support::front::{Front, Response};
use crate::support::{Ran, Repo, assert_has, project};

#[test]
#[ignore = "needs uv, curl, git and python3"]
fn a_release_installs_in_each_way_and_is_built_only_if_there_is_none() {
    let release = Repo::new();
    let mut pack = Command::new(project("scripts/pack"));
    let packed = Ran::of(pack.arg(env!("CARGO_BIN_EXE_plimsoll")).arg(release.path("v0.1.0")))
        .exits(0)
        .stdout;
    let (archive, wheel) = packed.trim().split_once('\n').unwrap();

    runs_without_rust(&format!("tar -xzf {archive} && mkdir bin && mv plimsoll bin"));
    runs_without_rust(&format!(
        "UV_TOOL_DIR=tools UV_TOOL_BIN_DIR=bin uv tool install --offline --no-cache {wheel}"
    ));

    let folder = release.path("");
    let server = Front::start(move |request| match fs::read(folder.join(&request.path[1..])) {
        Ok(file) => Response::new(200, file),
        Err(_) => Response::new(404, ""),
    });
    let (served, absent) =
        (format!("http://{}", server.address), format!("http://{}/other", server.address));
    assert_eq!([action(&served), gitlab(&served)], ["downloaded"; 2]);
    assert_eq!([action(&absent), gitlab(&absent)], ["built"; 2]);
    fs::write(archive, "another archive").unwrap();
    assert_eq!([action(&served), gitlab(&served)], ["refused"; 2]);
}

fn shell(repo: &Repo, script: &str) -> Command {
    let mut shell = Command::new("bash");
    repo.surround(&mut shell).args(["-ec", script]);
    shell
}

fn runs_without_rust(install: &str) {
    let repo = Repo::new();
    repo.copy(&project("examples/incidents"), "incidents");
    Ran::of(&mut shell(&repo, install)).exits(0);
    let ran = Ran::of(&mut shell(&repo, "PATH=$PWD/bin plimsoll check incidents")).exits(1);
    assert_has(&ran.stdout, &["secret-owner-conflict"]);
}

fn action(releases: &str) -> &'static str {
    let repo = Repo::new();
    let ran = step(&repo, "download", &[("INPUT_RELEASES", releases)]);
    if ran.status != 0 {
        assert_has(&ran.stderr, &["checksum"]);
        return "refused";
    }
    if output(&repo, "must-build").is_some() {
        return "built";
    }
    repo.copy(&project("examples/app"), "app");
    step(&repo, "check", &[("INPUT_BINARY", "")]).exits(0);
    "downloaded"
}

/// `scripts/check-install` runs the real `cargo install`, which takes minutes.
fn gitlab(releases: &str) -> &'static str {
    let (repo, source) = (Repo::new(), Repo::new());
    for file in ["scripts/download", "host/Cargo.toml"] {
        fs::copy(project(file), source.write(file, "").path(file)).unwrap();
    }
    repo.write("fake/cargo", "#!/bin/sh\necho \"$@\" >cargo-ran");
    fs::set_permissions(repo.path("fake/cargo"), fs::Permissions::from_mode(0o755)).unwrap();

    let job: Value =
        serde_saphyr::from_str(include_str!("../../examples/ci/gitlab-ci.yml")).unwrap();
    let script =
        format!("PATH=$PWD/fake:$PATH\n{}", job["plimsoll"]["before_script"][0].as_str().unwrap());
    let mut shell = shell(&repo, &script);
    shell.env("PLIMSOLL_REF", source.commit()).env("PLIMSOLL_REPOSITORY", source.path(""));
    if Ran::of(shell.env("PLIMSOLL_RELEASES", releases)).status != 0 {
        assert!(!repo.path("cargo-ran").exists());
        return "refused";
    }
    if repo.path("cargo-ran").exists() {
        return "built";
    }
    Ran::of(Command::new(repo.path(".plimsoll/bin/plimsoll")).arg("--version")).exits(0);
    "downloaded"
}
