//! The file and line that a field of a rendered object is reported at.

use std::process::Command;

use serde_json::json;

use crate::support::{Module, Ran, Repo, assert_has};

fn id_of(repo: &Repo, path: &str, kind: &str) -> usize {
    repo.objects(&[path]).iter().position(|object| object["kind"] == kind).unwrap()
}

/// Has a module report each pointer in the one object of that kind.
#[track_caller]
fn assert_origins(repo: &Repo, path: &str, kind: &str, expected: &[(&str, &str)]) {
    let object = id_of(repo, path, kind);
    let finding = |at: &str| json!({"rule": "at", "object": object, "pointer": at, "message": "x"});
    let mut module = Module::new("at").with_rule("kinds", json!([kind]));
    module.answer["findings"] = expected.iter().map(|(pointer, _)| finding(pointer)).collect();
    repo.write("at.wasm", module.bytes());
    let check = repo.check(&[path, "--no-builtin", "--policy=at.wasm"]).passing();
    let places = check.findings("at");
    for (pointer, place) in expected {
        let mut findings = check.report["findings"].as_array().unwrap().iter();
        let at = findings.position(|finding| finding["location"]["pointer"] == *pointer).unwrap();
        assert!(places[at].ends_with(place), "{pointer} is at {}, not {place}", places[at]);
    }
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn fields_lead_to_the_base_or_patch_that_wrote_them() {
    let (repo, overlay) = (Repo::of_a_team(), "kustomize/overlays/production");
    let patched = [
        ("/metadata/name", "base/till.yaml:9"),
        ("/spec/replicas", "production/kustomization.yaml:17"),
        ("/spec/template/spec", "base/till.yaml:16"),
        ("/spec/template/spec/tolerations/0", "production/tolerate.yaml:9"),
        ("/spec/template/spec/containers/0/resources", "tracing/kustomization.yaml:13"),
        ("/spec/template/spec/containers/1/resources", "base/till.yaml:19"),
        ("/spec/template/spec/containers/1/image", "production/kustomization.yaml:14"),
        ("/spec/template/spec/containers/1/tty", "production/terminal.yaml:3"),
        ("/spec/template/spec/containers/1/envFrom/0/configMapRef/name", "base/till.yaml:23"),
    ];
    assert_origins(&repo, overlay, "Deployment", &patched);
    let generated =
        [("", "base/kustomization.yaml:4"), ("/data/CURRENCY", "base/kustomization.yaml:6")];
    assert_origins(&repo, overlay, "ConfigMap", &generated);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn fields_lead_to_templates_and_those_of_a_package_to_its_dependency() {
    let (repo, chart) = (Repo::of_a_team(), "charts/shop");
    for (kind, pointer, place) in [
        ("Deployment", "/spec/replicas", "shop/templates/front.yaml:12"),
        ("CustomResourceDefinition", "/spec/scope", "crds/basket.yaml:7"),
        ("ConfigMap", "/data/size", "charts/store/templates/settings.yaml:6"),
    ] {
        assert_origins(&repo, chart, kind, &[(pointer, place)]);
    }
    let subcharts = repo.path("charts/shop/charts");
    Ran::of(Command::new("helm").current_dir(&subcharts).args(["package", "store"])).exits(0);
    std::fs::remove_dir_all(subcharts.join("store")).unwrap();
    assert_origins(&repo, chart, "ConfigMap", &[("/data/size", "shop/Chart.yaml:5")]);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn an_excerpt_is_the_rendered_text() {
    let repo = Repo::of_a_team();
    let module =
        Module::new("at").with_finding("object", id_of(&repo, "charts/shop", "Deployment").into());
    repo.write("at.wasm", module.bytes());
    let ran = repo.run(&["check", "charts/shop", "--policy=at.wasm", "--rule=at"]).exits(1);
    assert_has(&ran.stdout, &["front.yaml:9:3", "  name: release-name-front\n", "as rendered"]);
}
