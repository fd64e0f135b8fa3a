//! What a registry may serve in place of a bundle.

use super::World;
use super::front::{Front, Response};
use crate::bundles::{assert_ran, assert_refused};
use crate::support::assert_has;

#[test]
#[ignore = "needs crane and oras"]
fn what_is_no_bundle_of_this_format_is_named() {
    let world = World::new();
    world.publish("house");
    assert_refused(world.check("-p oci://REGISTRY/house:2"), "no such repository or tag");

    world.tool("crane", "append --oci-empty-base -f house.tar -t REGISTRY/image:1");
    world.tool("crane", "pull REGISTRY/image:1 image.tar");
    for image in ["oci://REGISTRY/image:1", "image.tar"] {
        assert_refused(
            world.check(&format!("-p {image}")),
            "a container image, not a policy bundle",
        );
    }

    world.repo.write(".config", r#"{"formatVersion": 2, "name": {"now": "a table"}}"#);
    let config = ".config:application/vnd.plimsoll.bundle.config+json";
    let push =
        format!("push --plain-http REGISTRY/new:1 --config {config} house.wasm:application/wasm");
    world.tool("oras", &push);
    assert_refused(world.check("-p oci://REGISTRY/new:1"), "format version 2");
}

#[test]
#[ignore = "needs crane"]
fn a_registry_that_is_down_fails_a_cold_cache_only() {
    let mut world = World::new();
    world.publish("house");
    world.configure(&world.address);
    assert_ran(world.check(""), "house");
    world.stop_registry();
    assert_ran(world.check(""), "house");

    let lock = world.repo.read("plimsoll.lock");
    assert_has(&world.plimsoll("update").exits(2).stderr, &["no usable answer from"]);
    world.empty_cache();
    assert_refused(world.check(""), "no usable answer from");
    assert_eq!(world.repo.read("plimsoll.lock"), lock);
}

#[test]
#[ignore = "needs crane"]
fn a_download_that_is_changed_or_cut_is_refused_and_not_kept() {
    let world = World::new();
    world.publish("house");
    let change: fn(&mut Vec<u8>) = |body| body[20] ^= 1;
    let cut: fn(&mut Vec<u8>) = |body| body.truncate(20);
    for (damage, cause) in [(change, "does not match its digest"), (cut, "truncated")] {
        let registry = world.address.clone();
        let front = Front::start(move |request| {
            let mut response = request.forward(&registry);
            if response.body.starts_with(b"\0asm") {
                damage(&mut response.body);
            }
            response
        });
        world.configure(&front.address);
        assert_refused(world.check(""), cause);
        world.plimsoll(&format!("bundle pull oci://{}/house:1 -o got.tar", front.address)).exits(2);
        assert!(!world.repo.path("got.tar").exists() && !world.repo.path("plimsoll.lock").exists());
    }
}

#[test]
#[ignore = "needs crane"]
fn a_passing_failure_is_retried() {
    let world = World::new();
    world.publish("house");
    let (registry, mut refusals) = (world.address.clone(), vec![429, 503]);
    let front = Front::start(move |request| match refusals.pop() {
        Some(status) => Response::new(status, "").with("retry-after", "0"),
        None => request.forward(&registry),
    });
    world.configure(&front.address);
    assert_ran(world.check(""), "house");
}
