//! Writing a policy: `new`, `build` and `test`.

mod cases;
mod needs_componentizers;
mod needs_wasm_target;

use crate::support::{Repo, assert_has};

#[test]
fn new_writes_a_short_policy_and_replaces_nothing() {
    let repo = Repo::new();
    repo.run(&["new", "2026 Team_Policy"]).exits(0);
    assert!(repo.read("2026 Team_Policy/src/lib.rs").lines().count() < 25);
    assert_has(&repo.read("2026 Team_Policy/Cargo.toml"), &["name = \"policy-2026-team-policy\""]);
    assert_has(&repo.run(&["new", "2026 Team_Policy"]).exits(2).stderr, &["is not empty"]);
}

#[test]
fn build_says_how_to_start_and_how_to_get_the_target() {
    let repo = Repo::new();
    assert_has(&repo.run(&["build"]).exits(2).stderr, &["no Cargo.toml", "plimsoll new"]);

    // The real compiler, with a sysroot that holds no target.
    repo.run(&["new", "."]).exits(0);
    repo.write("bare-rustc", "#!/bin/sh\nexec rustc --sysroot /nonexistent \"$@\"\n");
    let made = std::process::Command::new("chmod").arg("+x").arg(repo.path("bare-rustc")).status();
    assert!(made.unwrap().success());
    let ran =
        crate::support::Ran::of(repo.command().arg("build").env("RUSTC", repo.path("bare-rustc")));
    assert_has(&ran.exits(2).stderr, &["rustup target add wasm32-unknown-unknown"]);
}

#[test]
fn sdk_update_replaces_the_copy_whole_and_nothing_else() {
    let repo = Repo::new();
    assert_has(&repo.run(&["sdk", "update"]).exits(2).stderr, &["no copy of the SDK"]);
    repo.run(&["new", "house"]).exits(0);
    let (file, gone) =
        ("house/vendor/plimsoll/sdk/src/lib.rs", "house/vendor/plimsoll/abi/gone.rs");
    let current = repo.read(file);
    repo.write(file, "old").write(gone, "").write("house/vendor/other", "mine");

    repo.run(&["sdk", "update", "house/src"]).exits(0);
    assert_eq!((repo.read(file), repo.path(gone).exists()), (current, false));
    assert_eq!(repo.path("house/vendor").read_dir().unwrap().count(), 2);
    let age = repo.path(file).metadata().unwrap().modified().unwrap().elapsed().unwrap_or_default();
    assert!(age.as_secs() < 24 * 3600, "cargo would not rebuild");
}
