//! Registries that want a login. crane cannot ask for one, so a front does.

use std::os::unix::fs::PermissionsExt;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::World;
use crate::bundles::{assert_ran, assert_refused, pack};
use crate::support::Ran;
use crate::support::front::{Front, Response};

const PASSWORD: &str = "correct-horse";

fn basic() -> String {
    format!("Basic {}", BASE64_STANDARD.encode(format!("ci:{PASSWORD}")))
}

/// Passes on the requests that carry `authorization`, and challenges the others.
fn guard(world: &World, authorization: String, challenge: String) -> Front {
    let registry = world.address.clone();
    Front::start(move |request| match request.header("authorization") {
        Some(given) if given == authorization => request.forward(&registry),
        _ => Response::new(401, "").with("www-authenticate", &challenge),
    })
}

fn store_password(world: &World, address: &str, password: &str) {
    let auth = BASE64_STANDARD.encode(format!("ci:{password}"));
    let config = json!({"auths": {address: {"auth": auth}}});
    world.repo.write(".docker/config.json", config.to_string());
}

#[test]
#[ignore = "needs crane and oras"]
fn a_password_works_and_a_wrong_one_is_named_but_not_shown() {
    let world = World::new();
    let front = guard(&world, basic(), "Basic realm=\"test\"".into());
    let address = &front.address;
    let source = format!("-p oci://{address}/house:1");
    assert_refused(world.check(&source), "requires a login");

    store_password(&world, address, "wrong-horse");
    let refused = world.check(&source);
    assert!(!format!("{refused:?}").contains("wrong-horse"));
    assert_refused(refused, "the password or token is wrong");

    world.tool("oras", &format!("login --plain-http -u ci -p {PASSWORD} {address}"));
    pack(&world.repo, "house");
    world.plimsoll(&format!("bundle push house.tar oci://{address}/house:1")).exits(0);
    assert_ran(world.check(&source), "house");

    let in_reference = world.check(&format!("-p oci://ci:{PASSWORD}@{address}/house:1"));
    assert!(!format!("{in_reference:?}").contains(PASSWORD));
    assert_refused(in_reference, "cannot hold a user name or password");
}

#[test]
#[ignore = "needs crane"]
fn a_credential_helpers_password_is_exchanged_for_a_token() {
    let world = World::new();
    world.publish("house");
    let tokens = Front::start(|request| match request.header("authorization") {
        Some(given) if given == basic() => Response::new(200, r#"{"token": "granted"}"#),
        _ => Response::new(401, ""),
    });
    let challenge = format!(r#"Bearer realm="http://{}/token",service="test""#, tokens.address);
    let front = guard(&world, "Bearer granted".into(), challenge);

    let (helper, answer) =
        (".bin/docker-credential-vault", json!({"Username": "ci", "Secret": PASSWORD}));
    world.repo.write(helper, format!("#!/bin/sh\necho '{answer}'\n"));
    std::fs::set_permissions(world.repo.path(helper), PermissionsExt::from_mode(0o755)).unwrap();
    let config = json!({"credHelpers": {&front.address: "vault"}});
    world.repo.write(".docker/config.json", config.to_string());
    world.configure(&front.address);
    assert_refused(world.check(""), "cannot run docker-credential-vault");

    let mut check = world.command(env!("CARGO_BIN_EXE_plimsoll"), "check --no-builtin");
    assert_ran(Ran::of(check.env("PATH", world.repo.path(".bin"))), "house");
    assert!(tokens.requests().iter().all(|it| it.path.contains("scope=repository%3Ahouse%3Apull")));
}

#[test]
#[ignore = "needs crane"]
fn credentials_do_not_follow_a_redirect_to_another_server() {
    let world = World::new();
    world.publish("house");
    let storage = Front::transparent(&world.address);
    let (registry, elsewhere) = (world.address.clone(), storage.address.clone());
    let front = Front::start(move |request| {
        if request.header("authorization") != Some(&basic()) {
            Response::new(401, "").with("www-authenticate", "Basic realm=\"test\"")
        } else if request.is_blob_download() {
            Response::new(307, "").with("location", &format!("http://{elsewhere}{}", request.path))
        } else {
            request.forward(&registry)
        }
    });
    store_password(&world, &front.address, PASSWORD);
    world.configure(&front.address);
    assert_ran(world.check(""), "house");
    let downloads = storage.requests();
    assert_eq!(downloads.len(), 2);
    assert!(downloads.iter().all(|request| request.header("authorization").is_none()));
}

#[test]
#[ignore = "needs crane"]
fn podmans_login_for_this_part_of_the_registry_is_the_only_one_sent() {
    let world = World::new();
    let front = guard(&world, basic(), "Basic realm=\"test\"".into());
    let login = |password: &str| json!({"auth": BASE64_STANDARD.encode(format!("ci:{password}"))});
    let team = |name: &str| format!("{}/team-{name}", front.address);
    let auths = json!({"auths": {team("a"): login("of-team-a"), team("b"): login(PASSWORD)}});
    world.repo.write(".run/containers/auth.json", auths.to_string());

    pack(&world.repo, "house");
    world.plimsoll(&format!("bundle push house.tar oci://{}:1", team("b"))).exits(0);
    world.tool("crane", &format!("manifest {}:1", team("b")));
    assert_refused(world.check(&format!("-p oci://{}/house:1", team("b"))), "no such repository");
    assert_refused(world.check(&format!("-p oci://{}:1", team("c"))), "requires a login");
    let requests = front.requests();
    assert!(requests.iter().filter_map(|it| it.header("authorization")).all(|it| it == basic()));
}

#[test]
#[ignore = "needs crane and oras"]
fn a_token_is_asked_for_with_the_scope_that_the_registry_names() {
    let world = World::new();
    world.publish("house");
    let tokens = Front::start(|request| {
        match request.path.contains("scope=repository%3Amirror%2Fhouse%3Apull") {
            true => Response::new(200, r#"{"token": "granted"}"#),
            false => Response::new(200, r#"{"token": "for-something-else"}"#),
        }
    });
    let realm = format!("http://{}/token", tokens.address);
    let challenge = format!(r#"Bearer realm="{realm}",scope="repository:mirror/house:pull""#);
    let front = guard(&world, "Bearer granted".into(), challenge);
    world.tool("oras", &format!("manifest fetch --plain-http {}/house:1", front.address));
    assert_ran(world.check(&format!("-p oci://{}/house:1", front.address)), "house");
}
