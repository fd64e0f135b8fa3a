//! Files of format version 1 must keep working. Those in tests/data/bundles are never edited.

use std::fs;

use super::assert_refused;
use crate::support::{Ran, Repo, assert_has, project};

fn repo() -> Repo {
    let repo = Repo::new();
    repo.copy(&project("tests/data/bundles/v1"), "");
    repo
}

/// The bundle holds the module that `plimsoll new` started people with, as the first SDK built it.
#[test]
fn a_signed_bundle_verifies_and_its_module_runs() {
    let repo = repo();
    let shown = repo.run(&["bundle", "inspect", "starter.tar", "--key=cosign.pub"]).exits(0).stdout;
    assert_has(&shown, &["Sigstore bundle: verified", "simple signing: verified"]);
    let flags = ["--config=/dev/null", "--no-builtin", "-p=starter.tar", "--key=cosign.pub"];
    assert_eq!(repo.check(&flags).passing().findings("no-team-label"), ["app.yaml:3"]);
}

#[test]
fn a_lock_file_pins_its_bundle() {
    let repo = repo();
    let lock = repo.read("plimsoll.lock");
    let digest = &lock.split_once("sha256:").unwrap().1[..64];
    let bundle = fs::read(repo.path("starter.tar")).unwrap();
    repo.write(&format!(".cache/bundles/{digest}.tar"), bundle);
    let check = || {
        let mut command = repo.command();
        command.env("PLIMSOLL_CACHE_DIR", repo.path(".cache"));
        Ran::of(command.args(["check", "--locked", "--offline"]))
    };
    assert_has(&check().exits(1).stdout, &["[no-team-label]"]);
    assert_eq!(repo.read("plimsoll.lock"), lock);

    repo.write("plimsoll.lock", lock.replace("version = 1", "version = 2"));
    assert_refused(check(), "format version 2");
    repo.write("plimsoll.lock", lock + "<<<<<<< HEAD\n");
    assert_refused(check(), "plimsoll.lock:7");
}
