//! What cosign signs, plimsoll verifies.

use super::World;
use crate::bundles::{assert_ran, assert_refused};
use crate::support::assert_has;
use crate::support::front::{Front, Response};

/// Both keep cosign away from the public Sigstore services.
const DEFAULT_FORMAT: &str = "--use-signing-config=false --tlog-upload=false";
const OLDER_FORMAT: &str =
    "--use-signing-config=false --tlog-upload=false --new-bundle-format=false";
const SIGNED: &str = "-p oci://REGISTRY/house:1 --key team.pub";

impl World {
    fn with_keys(names: &[&str]) -> Self {
        let world = Self::new();
        for name in names {
            world.tool("cosign", &format!("generate-key-pair --output-key-prefix {name}"));
        }
        world
    }

    fn sign(&self, digest: &str, key: &str, format: &str) {
        self.tool(
            "cosign",
            &format!("sign --yes --key {key}.key {format} REGISTRY/house@{digest}"),
        );
    }
}

/// The tag under which cosign keeps the signatures of `digest`.
fn signature_tag(digest: &str, format: &str) -> String {
    digest.replace(':', "-") + if format == OLDER_FORMAT { ".sig" } else { "" }
}

#[test]
#[ignore = "needs crane and cosign"]
fn a_signature_in_either_format_verifies_in_the_registry_in_a_file_and_in_a_mirror() {
    for format in [DEFAULT_FORMAT, OLDER_FORMAT] {
        let mut world = World::with_keys(&["team", "other"]);
        let digest = world.publish("house");
        world.empty_cache();
        assert_eq!(world.tool("crane", "digest REGISTRY/house:1").trim(), digest);
        assert_refused(world.check(SIGNED), "it is not signed");
        assert_refused(world.check("-p house.tar --key team.pub"), "it is not signed");
        assert_refused(world.check("-p house.wasm --key team.pub"), "it is not signed");
        assert_eq!(world.repo.path(".cache/modules").read_dir().unwrap().count(), 0);

        world.sign(&digest, "team", format);
        assert_ran(world.check(SIGNED), "house");
        assert_refused(world.check(&SIGNED.replace("team", "other")), "none of its signatures");
        assert_refused(world.check(&SIGNED.replace(".pub", ".key")), "a private key");

        world.plimsoll("bundle pull oci://REGISTRY/house:1 -o pulled.tar").exits(0);
        world.plimsoll("bundle push pulled.tar oci://REGISTRY/mirror:1").exits(0);
        world.tool("cosign", "verify --key team.pub --insecure-ignore-tlog REGISTRY/mirror:1");

        world.registry.stop();
        world.empty_cache();
        assert_ran(world.check("-p pulled.tar --key team.pub"), "house");
        assert_refused(world.check("-p pulled.tar --key other.pub"), "none of its signatures");
        let shown = world.plimsoll("bundle inspect pulled.tar --key team.pub").exits(0).stdout;
        assert_has(&shown, &[&digest, "verified with team.pub"]);
    }
}

#[test]
#[ignore = "needs crane, oras and cosign"]
fn a_copy_by_oras_still_verifies() {
    let world = World::with_keys(&["team"]);
    let digest = world.publish("house");
    world.sign(&digest, "team", DEFAULT_FORMAT);
    world.tool("oras", "cp -r --from-plain-http --to-plain-http REGISTRY/house:1 REGISTRY/copy:2");
    assert_ran(world.check("-p oci://REGISTRY/copy:2 --key team.pub"), "house");

    world.tool("oras", "cp --from-oci-layout --to-plain-http house.tar:1 REGISTRY/unpacked:1");
    assert_eq!(world.tool("crane", "digest REGISTRY/unpacked:1").trim(), digest);
}

#[test]
#[ignore = "needs crane and cosign"]
fn a_signature_copied_from_another_bundle_is_refused() {
    for format in [DEFAULT_FORMAT, OLDER_FORMAT] {
        let world = World::with_keys(&["team"]);
        let honest = world.publish("honest");
        world.sign(&honest, "team", format);
        let forged = world.publish("forged");
        let [from, to] = [&honest, &forged].map(|digest| signature_tag(digest, format));
        world.tool("crane", &format!("tag REGISTRY/house:{from} {to}"));
        assert_refused(world.check(SIGNED), &format!("made for another bundle, {honest}"));
    }
}

#[test]
#[ignore = "needs crane and cosign"]
fn a_key_is_rotated_through_a_file_that_holds_both() {
    let world = World::with_keys(&["old", "new"]);
    let digest = world.publish("house");
    world.sign(&digest, "old", DEFAULT_FORMAT);
    let both = world.repo.read("old.pub") + &world.repo.read("new.pub");
    world.repo.write("team.pub", format!("\u{feff}{}", both.replace('\n', "\r\n")));
    world.configure(&world.address);
    assert_ran(world.check("--key team.pub"), "house");
    assert_refused(world.check("--key new.pub"), "none of its signatures");

    world.sign(&digest, "new", DEFAULT_FORMAT);
    assert_ran(world.check("--key new.pub"), "house");
}

/// crane has no referrers API, so the front serves cosign's index there and hides its tag.
#[test]
#[ignore = "needs crane and cosign"]
fn signatures_are_found_by_the_referrers_api() {
    let world = World::with_keys(&["team"]);
    let digest = world.publish("house");
    world.sign(&digest, "team", DEFAULT_FORMAT);
    let (registry, tag) = (world.address.clone(), signature_tag(&digest, DEFAULT_FORMAT));
    let front = Front::start(move |request| {
        if request.path.ends_with(&tag) {
            return Response::new(404, "");
        }
        let mut request = request.clone();
        request.path =
            (request.path).replace(&format!("referrers/{digest}"), &format!("manifests/{tag}"));
        request.forward(&registry)
    });
    assert_ran(world.check(&SIGNED.replace("REGISTRY", &front.address)), "house");
}
