//! Inputs of kinds that broke other checkers, from the file to the finding.

use serde_json::{Value, json};

use crate::support::{Check, Ran, Repo, assert_has, project};

/// With the rules that are on by default.
fn check(file: &str) -> Check {
    Check::in_folder(&project("crates/manifests/tests/data/reported"), &["--complete", file])
}

fn errors_and_warnings(check: &Check) -> Vec<String> {
    let findings = check.report["findings"].as_array().unwrap().iter();
    let describe =
        |it: &Value| format!("{}: {}", it["location"]["line"], it["rule"].as_str().unwrap());
    findings.filter(|finding| finding["severity"] != "note").map(describe).collect()
}

#[test]
fn each_odd_file_gives_its_objects_and_only_its_own_faults() {
    for (file, objects, expected) in [
        ("01-multi-document.yaml", 3, &["25: pod-security"][..]),
        ("03-comments-only.yaml", 1, &[]),
        ("04-yaml-directive.yaml", 1, &[]),
        ("06-utf8-bom.yaml", 1, &["11: pod-security"]),
        ("10-null-fields.yaml", 1, &[]),
        ("11-date-and-float-scalars.yaml", 2, &[]),
        ("12-octal-mode.yaml", 2, &[]),
        ("13-bad-value-drops-object.yaml", 2, &["18: invalid-quantity"]),
    ] {
        let check = check(file).passing();
        assert_eq!(check.report["summary"]["objects"], objects, "{file}");
        assert_eq!(errors_and_warnings(&check), expected, "{file}");
    }
}

#[test]
fn an_overridden_key_is_a_notice_and_no_finding() {
    let check = check("08-duplicate-key.yaml").passing();
    assert_eq!(errors_and_warnings(&check), [""; 0]);
    assert_has(&check.notices().concat(), &["`securityContext`", "line 12", "line 10"]);
}

#[test]
fn a_list_without_items_is_an_error_and_the_other_list_is_checked() {
    let check = check("09-kind-list.yaml");
    assert_eq!(check.error(), "09-kind-list.yaml:23: the List has no `items`");
    assert_eq!(errors_and_warnings(&check), ["21: pod-security"]);
}

#[test]
fn a_named_folder_is_checked_while_standard_input_stays_open() {
    let (reader, _still_open) = std::io::pipe().unwrap();
    let repo = Repo::with(&["app/a.yaml"]);
    Ran::of(repo.command().args(["check", "app"]).stdin(reader)).exits(0);
}

#[test]
fn status_is_neither_needed_nor_trusted() {
    let labels = json!({"app": "till"});
    let pod = json!({"containers": [{"name": "main", "image": "till:1"}]});
    let template = json!({"metadata": {"labels": labels}, "spec": pod});
    let selector = json!({"matchLabels": labels});
    let mut objects = [
        json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "till"},
            "spec": {"replicas": 2, "selector": selector, "template": template}}),
        json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": {"name": "till"},
            "spec": {"minAvailable": 2, "selector": selector}}),
    ];
    let found = |objects: &[Value]| {
        let repo = Repo::new();
        repo.write("app.json", json!(objects).to_string());
        repo.check(&["--complete", "--rule=*"]).passing().found()
    };
    let without = found(&objects);
    assert_has(&without.join("\n"), &["budget-blocks-eviction", "replicas-share-node"]);

    objects[0]["status"] = json!({"replicas": 1, "readyReplicas": 1});
    objects[1]["status"] = json!({"disruptionsAllowed": 3, "expectedPods": 5});
    assert_eq!(found(&objects), without);
}
