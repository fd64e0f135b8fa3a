//! Bundles: packed, published, signed, pinned and enforced.

mod enforcing;
mod files;
mod needs_registry;
mod stored;

use crate::support::{Module, Ran, Repo, assert_has};

/// Packs a module whose one rule is `rule` into `RULE.tar`, and gives the digest.
fn pack(repo: &Repo, rule: &str) -> String {
    let (module, bundle) = (format!("{rule}.wasm"), format!("{rule}.tar"));
    repo.write(&module, Module::new(rule).bytes());
    let packed =
        repo.run(&["bundle", "pack", "--name=house", "--version=1", "-o", &bundle, &module]);
    packed.exits(0).stdout.trim().into()
}

/// The check is incomplete for this cause, and no rule of a bundle ran.
#[track_caller]
fn assert_refused(ran: Ran, cause: &str) {
    let ran = ran.exits(2);
    let said = ran.stdout + &ran.stderr;
    assert_has(&said, &[cause]);
    assert!(!said.contains("]: found"), "{said}");
}

#[track_caller]
fn assert_ran(ran: Ran, rule: &str) {
    assert_has(&ran.exits(1).stdout, &[&format!("error[{rule}]: found")]);
}
