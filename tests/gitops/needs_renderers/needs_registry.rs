use super::repositories::{LOGIN, demand_login};
use super::{Machine, assert_rendered, release_of};
use crate::support::front::Front;
use crate::support::{Registry, Repo};

#[test]
#[ignore = "needs helm and crane; run scripts/test"]
fn a_chart_comes_from_a_registry_by_tag_range_or_digest() {
    let (machine, registry) = (Machine(Repo::new()), Registry::start());
    machine.package("1.0.0");
    machine.run(&format!("helm push web-1.0.0.tgz oci://{} --plain-http", registry.address));
    let digest = machine.run(&format!("crane digest {}/web:1.0.0", registry.address));
    let release = |address: &str, reference: &str| {
        let source = format!(
            "kind: OCIRepository\nspec: {{url: 'oci://{address}/web', ref: {{{reference}}}}}"
        );
        release_of(&source, "chartRef: {kind: OCIRepository, name: far}")
    };
    for reference in ["tag: 1.0.0", "semver: 1.x", &format!("digest: '{}'", digest.trim())] {
        assert_rendered(machine.check(&release(&registry.address, reference), &[]));
    }

    let address = registry.address.clone();
    let private = Front::start(move |request| match request.header("authorization") {
        Some(LOGIN) => request.forward(&address),
        _ => demand_login(),
    });
    let guarded = release(&private.address, "tag: 1.0.0");
    machine.check(&guarded, &[]).fails_with("refused access");
    machine.run(&format!(
        "helm registry login {} --plain-http --username=user --password=word",
        private.address
    ));
    assert_rendered(machine.check(&guarded, &[]));

    let [exact, range] = ["tag: 1.0.0", "semver: 1.x"].map(|it| release(&registry.address, it));
    drop(registry);
    assert_rendered(machine.check(&exact, &[]));
    machine.check(&range, &[]).fails_with("gave no usable answer");
}
