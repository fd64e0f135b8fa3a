//! A bundle as a file.

use std::fs;

use serde_json::json;
use tar::EntryType;

use super::{assert_ran, assert_refused, pack};
use crate::support::{Module, Repo, assert_has};

fn repo() -> Repo {
    Repo::with(&["app.yaml"])
}

#[test]
fn the_same_modules_give_the_same_bytes_in_any_order_and_folder() {
    let packed = |folder: &str, order: [&str; 2]| {
        let repo = repo();
        let files = order.map(|name| format!("{folder}/{name}.wasm"));
        for (name, file) in order.iter().zip(&files) {
            repo.write(file, Module::new(name).bytes());
        }
        repo.run(&["bundle", "pack", "--name=n", "--version=1", "-o=b.tar", &files[0], &files[1]])
            .exits(0);
        fs::read(repo.path("b.tar")).unwrap()
    };
    assert!(packed("here", ["one", "two"]) == packed("some/where", ["two", "one"]));
}

#[test]
fn a_bundle_is_inspected_and_run() {
    let repo = repo();
    let digest = pack(&repo, "house-rule");
    let shown = repo.run(&["bundle", "inspect", "house-rule.tar"]).exits(0).stdout;
    assert_has(&shown, &[&digest, "house-rule.wasm", "house-rule (error)", "Signatures: none"]);
    assert_ran(repo.run(&["check", "-p", "house-rule.tar"]), "house-rule");

    repo.write("plimsoll.toml", "[[policy]]\nsource = 'house-rule.tar'\n");
    assert_ran(repo.run(&["check"]), "house-rule");
    assert!(!repo.path("plimsoll.lock").exists());
}

#[test]
fn the_configuration_overrides_a_bundles_defaults() {
    let repo = repo();
    repo.write("house.wasm", Module::new("house").bytes());
    let pack_with = |defaults: &str| {
        repo.write("defaults.toml", defaults);
        let flags = ["--name=n", "--version=1", "--defaults=defaults.toml", "-o=b.tar"];
        repo.run(&[&["bundle", "pack", "house.wasm"][..], &flags].concat())
    };
    let refused = pack_with("[rules.huose]\nseverity = 'note'\n").exits(2);
    assert_has(&refused.stderr, &["defaults.toml:1", "house"]);
    assert_has(&pack_with("exclude = ['a']\n").exits(2).stderr, &["would lose `exclude`"]);
    assert!(!repo.path("b.tar").exists());

    pack_with("[rules.house]\nseverity = 'note'\n").exits(0);
    let severity = || repo.check(&["-p=b.tar"]).passing().report["findings"][0]["severity"].take();
    assert_eq!(severity(), json!("note"));
    repo.write("plimsoll.toml", "[rules.house]\nseverity = 'warning'\n");
    assert_eq!(severity(), json!("warning"));
}

#[test]
fn only_modules_that_load_are_packed() {
    let repo = repo();
    repo.write("native.wasm", b"\x7fELF");
    let ran = repo.run(&["bundle", "pack", "--name=n", "--version=1", "-o=b.tar", "native.wasm"]);
    assert_has(&ran.exits(2).stderr, &["native.wasm", "not WebAssembly"]);
    assert!(!repo.path("b.tar").exists());
}

#[test]
fn a_changed_or_cut_file_is_refused() {
    let repo = repo();
    pack(&repo, "house");
    let whole = fs::read(repo.path("house.tar")).unwrap();
    let mut changed = whole.clone();
    changed[whole.windows(4).position(|bytes| bytes == b"\0asm").unwrap() + 20] ^= 1;
    for (bytes, cause) in
        [(&changed[..], "does not match its digest"), (&whole[..3000], "truncated")]
    {
        repo.write("house.tar", bytes);
        assert_refused(repo.run(&["check", "-p=house.tar"]), cause);
    }
}

#[test]
fn an_archive_that_would_be_dangerous_to_unpack_is_refused() {
    let repo = repo();
    pack(&repo, "house");
    let whole = fs::read(repo.path("house.tar")).unwrap();
    for (path, kind, size, cause) in [
        ("../escaped", EntryType::Regular, 0, "leads out of the archive"),
        ("link", EntryType::Symlink, 0, "is a link"),
        ("link", EntryType::Link, 0, "is a link"),
        ("huge", EntryType::Regular, 1 << 50, "over the limit of 256 MiB"),
    ] {
        let mut header = tar::Header::new_ustar();
        header.as_old_mut().name[..path.len()].copy_from_slice(path.as_bytes());
        header.set_entry_type(kind);
        header.set_size(size);
        header.set_cksum();
        repo.write("house.tar", [header.as_bytes(), &whole[..]].concat());
        assert_refused(repo.run(&["check", "-p=house.tar"]), cause);
    }
}
