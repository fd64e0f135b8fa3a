//! Charts and Kustomizations decide what is rendered, and so could hide a manifest.

use std::process::Command;

use super::{POD, RULE, assert_caught, check, pipeline};
use crate::support::{Ran, assert_has, config_map};

const CHART: &str = "apiVersion: v2\nname: shop\nversion: 1.0.0\n";

#[test]
#[ignore = "needs helm"]
fn a_chart_cannot_hide_a_manifest() {
    let test_hook = POD.replace("spec:", "  annotations: {helm.sh/hook: test}\nspec:");
    let optional = format!("{{{{ if .Values.on_call }}}}\n{POD}{{{{ end }}}}\n");
    let target = "[[target]]\nname = 'shop'\npaths = ['shop']\nset = ['on_call=true']\n";
    let library = format!("{CHART}type: library\n");
    let parent = format!("{CHART}dependencies: [{{name: part, condition: part.enabled}}]\n");
    for files in [
        &[("shop/Chart.yaml", CHART), ("shop/templates/pod.yaml", &test_hook)][..],
        &[
            ("shop/Chart.yaml", CHART),
            ("shop/templates/pod.yaml", &optional),
            ("plimsoll.toml", target),
        ],
        &[
            ("shop/Chart.yaml", CHART),
            ("shop/templates/pod.yaml", POD),
            ("shop/.helmignore", "pod.yaml"),
        ],
        &[
            ("shop/Chart.yaml", CHART),
            ("shop/templates/pod.yaml", &optional),
            ("shop/env/night.yaml", "on_call: true"),
        ],
        &[("shop/Chart.yaml", CHART), ("shop/files/pod.yaml", POD)],
        &[("shop/Chart.yaml", &library), ("shop/templates/pod.yaml", POD)],
        &[
            ("shop/Chart.yaml", &parent),
            ("shop/values.yaml", "part: {enabled: false}"),
            ("shop/charts/part/Chart.yaml", &CHART.replace("shop", "part")),
            ("shop/charts/part/templates/pod.yaml", POD),
        ],
    ] {
        assert_caught(&pipeline(files), &[]);
    }
}

#[test]
#[ignore = "needs helm"]
fn a_packaged_subchart_is_judged_as_its_folder_is() {
    for is_enabled in [false, true] {
        let dependency = "dependencies: [{name: part, version: 1.0.0, condition: part.enabled}]";
        let repo = pipeline(&[
            ("shop/Chart.yaml", &format!("{CHART}{dependency}")),
            ("shop/values.yaml", &format!("part: {{enabled: {is_enabled}}}")),
            ("shop/templates/map.yaml", &config_map("shop")),
        ]);
        repo.write("part/Chart.yaml", CHART.replace("shop", "part"))
            .write("part/templates/pod.yaml", POD);
        let mut helm = Command::new("helm");
        Ran::of(repo.surround(&mut helm).args(["package", "part", "-d", "checkout/shop/charts"]))
            .exits(0);
        assert_caught(&repo, &[]);
    }
}

#[test]
#[ignore = "needs helm"]
fn a_template_that_no_values_render_is_named() {
    let optional = format!("{{{{ if .Values.on_call }}}}\n{POD}{{{{ end }}}}\n");
    let repo = pipeline(&[("shop/Chart.yaml", CHART), ("shop/templates/pod.yaml", &optional)]);
    assert_has(&check(&repo, &[]).exits(0).stdout, &["could not judge", "templates/pod.yaml"]);
}

#[test]
#[ignore = "needs kustomize"]
fn a_kustomization_cannot_hide_a_manifest() {
    let drops = "resources: [pod.yaml]\npatches:\n  - patch: |\n      {$patch: delete, apiVersion: v1, \
                 kind: Pod, metadata: {name: till}}\n";
    let copies = "configMapGenerator: [{name: text, files: [pod.yaml]}]\n";
    for kustomization in [drops, copies] {
        let files = [("app/kustomization.yaml", kustomization), ("app/pod.yaml", POD)];
        assert_caught(&pipeline(&files), &[]);
    }
}

#[test]
#[ignore = "needs kustomize"]
fn a_base_that_its_overlay_mends_raises_nothing() {
    let overlay = "resources: [../base]\npatches: [{path: image.yaml}]\n";
    let repo = pipeline(&[
        ("base/kustomization.yaml", "resources: [pod.yaml]\n"),
        ("base/pod.yaml", POD),
        ("live/kustomization.yaml", overlay),
        ("live/image.yaml", &POD.replace("latest", "1.4.2")),
    ]);
    assert!(!check(&repo, &[]).exits(0).stdout.contains(RULE));
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn a_repository_can_raise_what_an_enforced_rule_finds_mild() {
    let database = "{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db}, \
                    spec: {serviceName: db-peers}}";
    let repo =
        pipeline(&[("db/kustomization.yaml", "resources: [db.yaml]"), ("db/db.yaml", database)]);
    repo.write("enforce.toml", "rules.named-pods.from = 'missing-headless-service'");
    assert_has(&check(&repo, &["--rule=named-pods"]).exits(0).stdout, &["1 note hidden"]);
    repo.write("checkout/plimsoll.toml", "rules.named-pods.severity = 'error'");
    // The Service may be made elsewhere, and that doubt holds it at a warning.
    assert_has(&check(&repo, &["--rule=named-pods"]).exits(0).stdout, &["warning[named-pods]"]);
}
