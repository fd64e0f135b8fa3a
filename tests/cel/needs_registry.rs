use super::{DEPLOYMENT, demanding, documents, policy};
use crate::support::{Registry, Repo};

#[test]
#[ignore = "needs crane"]
fn a_bundle_of_cel_alone_goes_through_a_registry() {
    let (repo, registry) = (Repo::new(), Registry::start());
    repo.write("app/till.yaml", DEPLOYMENT)
        .write("policy.yaml", documents(&[policy("never", demanding("false"))]));
    repo.write(
        "defaults.toml",
        "[rules.never]\nseverity = 'note'\n[rules.few]\ncel = 'object.spec.replicas > 1'",
    );
    let pack =
        "bundle pack policy.yaml --defaults defaults.toml --name house --version 1 -o house.tar";
    repo.run(&Vec::from_iter(pack.split(' '))).exits(0);
    let reference = format!("oci://{}/house:1", registry.address);
    repo.run(&["bundle", "push", "house.tar", &reference]).exits(0);

    let check = repo.check(&["app", "--no-builtin", "-p", &reference]).passing();
    assert_eq!(check.found(), ["few Deployment/till", "never Deployment/till"]);
    assert_eq!(check.report["findings"][0]["severity"], "note");
}
