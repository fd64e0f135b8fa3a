//! `pod-security` against the API server. tests/data/pod-security holds 115 pods, and the reasons
//! that kube-apiserver 1.34.3 gave for refusing each.

mod needs_apiserver;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::support::{Check, Repo, project};

/// For each pod that is refused, by `namespace/name`.
type Reasons = BTreeMap<String, BTreeSet<String>>;

const LEVELS: [&str; 2] = ["baseline", "restricted"];

fn data(name: &str) -> Value {
    let text = std::fs::read(project("tests/data/pod-security").join(name)).unwrap();
    serde_json::from_slice(&text).unwrap()
}

fn pods_in(namespace: &str) -> Vec<Value> {
    let mut pods = data("pods.json").as_array().unwrap().clone();
    assert_eq!(pods.len(), 115);
    pods.iter_mut().for_each(|pod| pod["metadata"]["namespace"] = namespace.into());
    pods
}

fn namespace(name: &str, level: &str, version: &str) -> Value {
    let labels = json!({
        "pod-security.kubernetes.io/enforce": level,
        "pod-security.kubernetes.io/enforce-version": version,
    });
    json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name, "labels": labels}})
}

fn list(items: &[Value]) -> String {
    json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string()
}

/// What the server said at a level, as if the pods were in a namespace of that name.
fn recorded(level: &str) -> Reasons {
    let verdicts: BTreeMap<String, Reasons> =
        serde_json::from_value(data("verdicts.json")).unwrap();
    let reasons = verdicts.iter().map(|(pod, at)| (format!("{level}/{pod}"), at[level].clone()));
    reasons.filter(|(_, reasons)| !reasons.is_empty()).collect()
}

fn check(objects: &[Value], config: &str) -> Check {
    let repo = Repo::new();
    repo.write("objects.json", list(objects)).write("plimsoll.toml", config);
    repo.check(&["--rule=pod-security"]).passing()
}

fn findings(check: &Check) -> &[Value] {
    check.report["findings"].as_array().unwrap()
}

/// The reasons that messages begin with, of the findings of one severity.
fn reasons(check: &Check, severity: &str) -> Reasons {
    let mut reasons = Reasons::new();
    for finding in findings(check).iter().filter(|finding| finding["severity"] == severity) {
        let [namespace, name] =
            ["namespace", "name"].map(|it| finding["object"][it].as_str().unwrap());
        let (reason, _) = finding["message"].as_str().unwrap().split_once(": ").unwrap();
        reasons.entry(format!("{namespace}/{name}")).or_default().insert(reason.into());
    }
    reasons
}

#[test]
fn an_enforced_level_gives_the_servers_reasons_as_errors() {
    for level in LEVELS {
        let check = check(&[pods_in(level), vec![namespace(level, level, "v1.34")]].concat(), "");
        assert_eq!(reasons(&check, "error"), recorded(level));
        assert_eq!(reasons(&check, "warning"), Reasons::new());
    }
}

#[test]
fn the_level_setting_gives_the_servers_reasons_as_warnings() {
    let restricted = "[rules.pod-security]\nsettings = { level = \"restricted\" }";
    for (level, config) in [("baseline", ""), ("restricted", restricted)] {
        let check = check(&pods_in(level), config);
        assert_eq!(reasons(&check, "warning"), recorded(level));
        assert_eq!(reasons(&check, "error"), Reasons::new());
    }
}

#[test]
fn a_configured_severity_applies_where_nothing_is_enforced() {
    let check = check(&pods_in("baseline"), "[rules.pod-security]\nseverity = \"error\"");
    assert_eq!(reasons(&check, "error"), recorded("baseline"));
}

#[test]
fn a_floor_adds_warnings_and_repeats_no_error() {
    let objects = [pods_in("baseline"), vec![namespace("baseline", "baseline", "latest")]].concat();
    let check = check(&objects, "[rules.pod-security]\nsettings = { level = \"restricted\" }");
    assert_eq!(reasons(&check, "error"), recorded("baseline"));
    assert_eq!(
        reasons(&check, "warning")["baseline/minimal"],
        recorded("restricted")["restricted/minimal"]
    );

    let place = |it: &Value| format!("{}{}", it["object"]["name"], it["location"]["pointer"]);
    let places: BTreeSet<_> = findings(&check).iter().map(place).collect();
    assert_eq!(places.len(), findings(&check).len());
}
