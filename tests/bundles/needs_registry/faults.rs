//! What a registry may serve in place of a bundle.

use std::sync::Mutex;

use serde_json::{Value, json};

use super::World;
use crate::bundles::{assert_ran, assert_refused, pack};
use crate::support::front::{Front, Response};
use crate::support::{assert_has, project};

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
    world.registry.stop();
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
    let (registry, refusals) = (world.address.clone(), Mutex::new(vec![429, 503]));
    let front = Front::start(move |request| {
        match refusals.lock().unwrap().pop_if(|_| request.is_blob_download()) {
            Some(status) => Response::new(status, "").with("retry-after", "0"),
            None => request.forward(&registry),
        }
    });
    world.configure(&front.address);
    assert_ran(world.check(""), "house");
}

/// gitlab.com refuses a manifest that names any type which is not on its list, and these are on it.
#[test]
#[ignore = "needs crane"]
fn a_registry_with_a_list_of_media_types_takes_a_bundle_and_its_refusal_is_shown_whole() {
    let world = World::new();
    let registry = world.address.clone();
    let front = Front::start(move |request| {
        let manifest: Value = serde_json::from_slice(&request.body).unwrap_or_default();
        let listed = [
            "application/vnd.unknown.config.v1+json",
            "application/vnd.wasm.content.layer.v1+wasm",
        ];
        let pointers = ["/artifactType", "/config/mediaType", "/layers/0/mediaType"];
        let mut types = pointers.into_iter().filter_map(|it| manifest.pointer(it)?.as_str());
        let Some(unknown) = types.find(|it| !listed.contains(it)) else {
            return request.forward(&registry);
        };
        let detail = format!("unknown media type: {unknown}");
        let error =
            json!({"code": "MANIFEST_INVALID", "message": "manifest invalid", "detail": detail});
        Response::new(400, json!({"errors": [error]}).to_string())
    });
    let push =
        |file: &str| world.plimsoll(&format!("bundle push {file} oci://{}/house:1", front.address));
    pack(&world.repo, "house");
    push("house.tar").exits(0);
    assert_ran(world.check("-p oci://REGISTRY/house:1"), "house");

    world
        .repo
        .write("earlier.tar", std::fs::read(project("tests/data/bundles/v1/starter.tar")).unwrap());
    let said = push("earlier.tar").exits(2).stderr;
    assert_has(
        &said,
        &["manifest invalid: unknown media type: application/vnd.plimsoll", "pack it again"],
    );
    world.plimsoll("bundle push earlier.tar oci://REGISTRY/earlier:1").exits(0);
    world.plimsoll("bundle inspect oci://REGISTRY/earlier:1").exits(0);
}
