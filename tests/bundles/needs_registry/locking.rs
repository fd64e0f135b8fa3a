//! The lock file and the cache.

use std::fs;
use std::process::Stdio;

use super::World;
use crate::bundles::{assert_ran, assert_refused};
use crate::support::assert_has;
use crate::support::front::Front;

#[test]
#[ignore = "needs crane"]
fn a_moved_tag_changes_nothing_until_an_update() {
    let world = World::new();
    let first = world.publish("first");
    world.configure(&world.address);
    assert_refused(world.check("--locked"), "plimsoll.lock is missing");
    assert_ran(world.check(""), "first");
    assert_has(&world.repo.read("plimsoll.lock"), &["version = 1", &first]);

    let second = world.publish("second");
    world.empty_cache();
    assert_ran(world.check("--locked"), "first");
    let updated = world.plimsoll("update").exits(0);
    assert_has(&updated.stderr, &[&format!("moved from {first} to {second}")]);
    assert_ran(world.check("--locked"), "second");

    world.repo.write("plimsoll.toml", world.repo.read("plimsoll.toml").replace(":1'", ":2'"));
    assert_refused(world.check("--locked"), "is outdated");
    world.repo.write("plimsoll.toml", "").write("plimsoll.lock", "version = 1\n");
    assert_refused(world.check("--locked -p oci://REGISTRY/house:1"), "name it by its digest");
    assert_ran(world.check(&format!("--locked -p oci://REGISTRY/house@{first}")), "first");
}

#[test]
#[ignore = "needs crane"]
fn a_warm_cache_makes_no_request_and_a_damaged_one_is_repaired() {
    let world = World::new();
    let digest = world.publish("house");
    let front = Front::transparent(&world.address);
    world.configure(&front.address);
    assert_refused(world.check("--offline"), "--offline forbids");
    assert!(front.requests().is_empty());
    assert_ran(world.check(""), "house");
    assert!(!front.requests().is_empty());
    assert_ran(world.check(""), "house");
    assert_ran(world.check("--offline"), "house");
    assert!(front.requests().is_empty());

    let entry = format!(".cache/bundles/{}.tar", &digest["sha256:".len()..]);
    let whole = fs::read(world.repo.path(&entry)).unwrap();
    crate::bundles::pack(&world.repo, "planted");
    for damaged in [&whole[..2000], &fs::read(world.repo.path("planted.tar")).unwrap()] {
        world.repo.write(&entry, damaged);
        assert_refused(world.check("--offline"), "no intact copy");
        assert_ran(world.check(""), "house");
        assert!(fs::read(world.repo.path(&entry)).unwrap() == whole);
    }
}

#[test]
#[ignore = "needs crane"]
fn eight_first_runs_at_once_agree() {
    let world = World::new();
    let digest = world.publish("house");
    world.configure(&world.address);
    let mut check = world.command(env!("CARGO_BIN_EXE_plimsoll"), "check --no-builtin");
    let runs: Vec<_> = (0..8).map(|_| check.stdout(Stdio::null()).spawn().unwrap()).collect();
    for mut run in runs {
        assert_eq!(run.wait().unwrap().code(), Some(1));
    }
    assert_has(&world.repo.read("plimsoll.lock"), &[&digest]);
    assert_eq!(world.repo.path(".cache/bundles").read_dir().unwrap().count(), 1);
    assert_ran(world.check("--locked --offline"), "house");
}
