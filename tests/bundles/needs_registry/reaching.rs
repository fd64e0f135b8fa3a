//! TLS and proxies: plimsoll reaches the registries that crane reaches.

use super::World;
use crate::bundles::{assert_ran, assert_refused, pack};
use crate::support::Ran;
use crate::support::certificates::self_signed;
use crate::support::front::Front;

fn with_tls(world: &World) -> Front {
    self_signed(&world.repo, "registry", "DNS:localhost,DNS:registry.test");
    let registry = world.address.clone();
    Front::start_with_tls(&world.repo.path("registry"), move |request| request.forward(&registry))
}

#[test]
#[ignore = "needs crane and openssl"]
fn a_self_signed_certificate_on_localhost_is_taken_if_it_is_named() {
    let mut world = World::new();
    let front = with_tls(&world);
    let name = format!("{}/house:1", front.address.replace("127.0.0.1", "localhost"));
    let check = |world: &World, name: &str| world.check(&format!("-p oci://{name}"));
    pack(&world.repo, "house");

    world.variables = vec![("SSL_CERT_FILE", "registry.crt".into())];
    world.plimsoll(&format!("bundle push house.tar oci://{name}")).exits(0);
    world.tool("crane", &format!("manifest {name}"));
    assert_ran(check(&world, &name), "house");
    assert_refused(check(&world, &format!("{}/house:1", front.address)), "not valid for name");

    self_signed(&world.repo, "other", "DNS:localhost");
    world.variables = vec![("SSL_CERT_FILE", "other.crt".into())];
    assert_refused(check(&world, &name), "not trusted; name a file");
}

#[test]
#[ignore = "needs crane and openssl"]
fn https_goes_through_https_proxy_and_no_other() {
    let mut world = World::new();
    world.publish("house");
    let front = with_tls(&world);
    let (proxy, wrong) = (Front::tunnel_to(&front.address), Front::tunnel_to(&front.address));
    world.variables = vec![
        ("SSL_CERT_FILE", "registry.crt".into()),
        ("HTTPS_PROXY", proxy.address.clone()),
        ("HTTP_PROXY", format!("http://{}", wrong.address)),
        ("all_proxy", format!("socks5://{}", wrong.address)),
        ("NO_PROXY", "other.test, registry.test:1,".into()),
    ];
    world.tool("crane", "manifest registry.test/house:1");
    proxy.requests();
    assert_ran(world.check("-p oci://registry.test/house:1"), "house");
    assert_eq!(proxy.requests()[0].path, "registry.test:443");
    assert!(wrong.requests().is_empty());

    let mut check =
        world.command(env!("CARGO_BIN_EXE_plimsoll"), "check -p oci://registry.test/a:1");
    assert_refused(Ran::of(check.env("HTTPS_PROXY", "ftp://x")), "HTTPS_PROXY is not an http");
}
