//! The audit from inside a cluster, in examples/cluster.

use std::collections::BTreeSet;

use plimsoll_abi::kinds::{self, ALL, POD_TEMPLATES, WORKLOADS};
use serde_json::Value;

use crate::support::{Check, Repo, project};

#[test]
fn it_passes_its_own_check() {
    Check::in_folder(&project("examples/cluster"), &["--complete"]).clean();
}

#[test]
fn its_role_grants_what_the_built_in_rules_name_and_no_more() {
    let repo = Repo::new();
    let rules: Vec<Value> =
        serde_json::from_str(&repo.run(&["rules", "-f", "json"]).exits(0).stdout).unwrap();
    let named = rules
        .iter()
        .flat_map(|rule| strings(&rule["kinds"]).chain(strings(&rule["context"])))
        .flat_map(kinds_named_by);
    let mut needed: BTreeSet<_> =
        named.map(|(group, kind)| format!("list {}.{group}", plural(kind))).collect();
    needed.extend(["list namespaces.".into(), "get namespaces.".into()]);

    let objects = repo.objects(&[project("examples/cluster/rbac.yaml").to_str().unwrap()]);
    let role = objects.iter().find(|object| object["kind"] == "ClusterRole").unwrap();
    let mut granted = BTreeSet::new();
    for rule in role["rules"].as_array().unwrap() {
        for verb in strings(&rule["verbs"]) {
            for group in strings(&rule["apiGroups"]) {
                granted
                    .extend(strings(&rule["resources"]).map(|it| format!("{verb} {it}.{group}")));
            }
        }
    }
    let (lacking, spare) = (&needed - &granted, &granted - &needed);
    assert!(lacking.is_empty() && spare.is_empty(), "rbac.yaml: add {lacking:?}, drop {spare:?}");
}

fn strings(array: &Value) -> impl Iterator<Item = &str> {
    array.as_array().unwrap().iter().map(|it| it.as_str().unwrap())
}

/// Each as its group and kind.
fn kinds_named_by(selector: &str) -> Vec<(&str, &str)> {
    match (selector, selector.split_once('.')) {
        (ALL | "definitions", _) => vec![],
        (WORKLOADS, _) => POD_TEMPLATES.iter().map(|known| (known.0, known.1)).collect(),
        (_, Some((kind, group))) => vec![(group, kind)],
        (kind, None) => {
            let group = kinds::built_in_group(kind);
            // Any broken APIService might serve it, and would leave every audit incomplete.
            let is_built_in = kinds::built_in_is_namespaced(group, kind).is_some();
            assert!(is_built_in, "a built-in rule reads {kind} without naming its group");
            vec![(group, kind)]
        }
    }
}

fn plural(kind: &str) -> String {
    let name = kind.to_lowercase();
    match name.strip_suffix('y').filter(|stem| !stem.ends_with('a')) {
        Some(stem) => format!("{stem}ies"),
        None if name.ends_with("ss") || name.ends_with("us") => name + "es",
        None if name.ends_with('s') || name == ALL => name,
        None => name + "s",
    }
}
