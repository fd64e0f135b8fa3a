use serde_json::{Value, json};

use super::{ONLY_THESE, repo_with};
use crate::support::{Check, Module, config_map};

fn echo() -> Module {
    Module::running("echo", "(call $log (local.get $input) (local.get $length))")
}

fn echoed(check: &Check) -> Vec<&str> {
    check.stderr.lines().filter_map(|line| line.strip_prefix("debug: echo: ")).collect()
}

/// Modules that are already compiled depend on this: keys may be added, and no more.
#[test]
fn a_module_without_the_sdk_gets_text_json() {
    let schema = json!({"properties": {"most": {"type": "integer"}}});
    let module = echo().with_rule("kinds", json!(["Secret"])).with_rule("settings", schema);
    let repo = repo_with(&[module.with_finding("object", json!(2))]);
    let secret =
        "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {password: hunter2}}";
    repo.write("db.yaml", secret).write("old/db.yaml", secret);
    repo.write("plimsoll.toml", "[rules.echo]\nsettings = { most = 3 }");
    let flags = ["--upgrade-from", "old", "-n", "shop", "--kube-version", "1.33"];
    let check = repo.check(&[&ONLY_THESE[..], &flags].concat()).passing();
    assert_eq!(check.findings("echo"), ["db.yaml:1"]);

    let input: Value = serde_json::from_str(echoed(&check)[0]).unwrap();
    let object = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "db"}, "stringData": {"password": "<redacted>"}});
    let previous = json!({
        "id": 0, "object": object, "origin": "previous-release", "checked": false,
        "file": "old/db.yaml", "namespace": "shop", "inPreviousRelease": true,
    });
    let manifest = json!({
        "id": 2, "object": object, "origin": "manifest", "checked": true,
        "file": "db.yaml", "namespace": "shop", "previous": previous,
    });
    assert_eq!(input["objects"], json!([manifest]));
    assert_eq!(
        input["rules"],
        json!([{"id": "echo", "settings": {"most": 3}, "severityIsConfigured": false}])
    );
    let facts = ["audit", "complete", "hasCluster", "hasPreviousRelease", "kubeVersion"]
        .map(|it| &input["facts"][it]);
    assert_eq!(json!(facts), json!([false, false, false, true, "1.33"]));
}

#[test]
fn per_object_rules_get_batches_each_in_a_fresh_instance() {
    // It traps if an earlier call left its mark in memory.
    let check = "(if (i32.load (i32.const 16)) (then unreachable))
        (i32.store (i32.const 16) (i32.const 1))
        (call $log (i32.const 1024) (i32.const 1))";
    let module = Module { answer: json!({"findings": []}), ..Module::running("echo", check) };
    let repo = repo_with(&[module.with_rule("scope", json!("object"))]);
    // Over 4 MiB, so that instances come from the pool.
    let padded =
        |n| format!("{}data:\n  text: {}\n---\n", config_map(&format!("c{n}")), "x".repeat(8000));
    repo.write("many.yaml", (0..600).map(padded).collect::<String>());
    assert_eq!(echoed(&repo.check(&ONLY_THESE).passing()).len(), 3);
}

#[test]
fn a_module_is_not_called_without_objects_of_its_kinds() {
    let repo = repo_with(&[echo().with_rule("kinds", json!(["Service", "workloads"]))]);
    assert!(echoed(&repo.check(&ONLY_THESE).passing()).is_empty());
}

#[test]
fn a_grade_only_lowers_a_severity() {
    let lower = Module::new("lower").with_finding("severity", json!("note"));
    let higher = Module::new("higher").with_rule("severity", json!("warning"));
    let check =
        repo_with(&[lower, higher.with_finding("severity", json!("error"))]).check(&ONLY_THESE);
    let graded =
        [0, 1].map(|at| ["rule", "severity"].map(|key| &check.report["findings"][at][key]));
    assert_eq!(json!(graded), json!([["higher", "warning"], ["lower", "note"]]));
}

#[test]
fn a_component_may_link_several_memories_as_standard_tools_do() {
    let imports = "(core module $Library (memory 1))
        (core instance (instantiate $Library)) (core instance (instantiate $Library))";
    let check = repo_with(&[Module { imports, ..Module::new("linked") }]).check(&ONLY_THESE);
    assert_eq!(check.passing().findings("linked"), ["app.yaml:4"]);
}

#[test]
fn a_whole_set_rule_cannot_fail_a_release_for_the_clusters_own_fault() {
    // Object 0 is the cluster's, and 1 is the manifest.
    let related = json!([{"object": 1, "message": "it clashes with this"}]);
    let repo =
        repo_with(&[Module::new("own"), Module::new("shared").with_finding("related", related)]);
    repo.write("live.yaml", config_map("live"));
    let check = repo.check(&[&ONLY_THESE[..], &["app.yaml", "--onto=live.yaml"]].concat());
    assert_eq!(check.passing().found(), ["shared ConfigMap/live"]);
}
