use crate::support::{Check, Repo, shared};

fn check(fault: &str, arguments: &[&str]) -> Check {
    Repo::new()
        .copy(&shared(&format!("faults/{fault}")), "")
        .check(&[arguments, &["--offline"]].concat())
}

#[test]
#[ignore = "needs helm, kustomize and ../shared; run scripts/test"]
fn the_known_faults_are_right() {
    let broken = check("flux-broken-references", &["--complete"]).passing();
    assert_eq!(broken.findings("missing-source"), ["apps/kiln/release.yaml:9", "flux/ks.yaml:12"]);
    assert_eq!(broken.findings("dependency-never-ready"), ["flux/ks.yaml:13"]);
    assert_eq!(check("flux-postbuild", &[]).findings("invalid-quantity"), ["flux/ks.yaml:9"]);
    assert_eq!(check("argo-local-chart", &[]).findings("invalid-quantity"), ["apps/kiln.yaml:10"]);
    assert_eq!(check("disabled-dependency", &[]).passing().report["summary"]["objects"], 1);
    assert_eq!(check("flux-load-restrictor", &[]).passing().report["summary"]["objects"], 4);
}
