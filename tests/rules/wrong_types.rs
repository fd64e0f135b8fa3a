//! No built-in rule traps on a field of the wrong type. `PROPTEST_CASES` asks for more rounds.

mod needs_shared;

use std::collections::HashSet;
use std::mem::discriminant;

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

use crate::support::{Repo, project};

/// The settings without which some rules do nothing, or less.
const CONFIG: &str = r#"
[rules]
disallowed-registry.settings.registries = ["registry.example.com"]
missing-label.settings = { labels = ["team"], kinds = ["*"] }
pod-security.settings.level = "restricted"
"#;

#[test]
fn no_rule_traps_on_the_objects_of_the_rules_cases() {
    let repo = Repo::new();
    for module in ["lifecycle", "openshift", "references", "security", "workloads"] {
        repo.copy(&project(&format!("policies/{module}/cases")), module);
    }
    assert_no_rule_traps(&repo.objects(&[".", "--remote=skip"]));
}

fn assert_no_rule_traps(objects: &[Value]) {
    let rounds = std::env::var("PROPTEST_CASES").map_or(1, |count| count.parse().unwrap());
    let random = &mut TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let repo = Repo::new();
    repo.write("plimsoll.toml", CONFIG).write("whole/all.yaml", documents(objects));
    for round in 0..rounds {
        // A copy for each field reaches the rules that read one object. Faults in place reach
        // those that follow references, or compare an object with its previous version.
        let (copies, in_place) =
            (copy_for_each_field(objects, random), break_each(objects, random));
        repo.write("copies/all.yaml", documents(&copies));
        repo.write("broken/all.yaml", documents(&in_place));
        for (arguments, count) in [
            (&["copies"][..], copies.len()),
            (&["broken", "--complete", "--upgrade-from=whole"], objects.len()),
            (&["whole", "--onto=broken"], objects.len()),
        ] {
            let check = repo.check(&[arguments, &["--rule=*", "--remote=skip"]].concat());
            assert_eq!(check.status, 0, "round {round}, {arguments:?}: {:#?}", check.errors());
            assert!(check.report["summary"]["objects"].as_u64() >= Some(count as u64));
        }
    }
}

fn documents(objects: &[Value]) -> String {
    objects.iter().map(|object| format!("---\n{object}\n")).collect()
}

/// For each field that a kind has anywhere, an object in which only that field is wrong.
fn copy_for_each_field(objects: &[Value], random: &mut TestRng) -> Vec<Value> {
    let (mut seen, mut copies) = (HashSet::new(), Vec::new());
    for object in objects {
        for pointer in fields(object) {
            if seen.insert((&object["kind"], pointer.replace(char::is_numeric, ""))) {
                let mut copy = object.clone();
                copy["metadata"]["name"] = format!("copy-{}", copies.len()).into();
                break_field(copy.pointer_mut(&pointer).unwrap(), random);
                copies.push(copy);
            }
        }
    }
    copies
}

/// The same objects, with about one field in twelve wrong.
fn break_each(objects: &[Value], random: &mut TestRng) -> Vec<Value> {
    let mut objects = objects.to_vec();
    for object in &mut objects {
        for pointer in fields(object) {
            if let Some(field) = object.pointer_mut(&pointer).filter(|_| random.random_ratio(1, 12))
            {
                break_field(field, random);
            }
        }
    }
    objects
}

fn break_field(field: &mut Value, random: &mut TestRng) {
    let mut others = vec![
        json!(null),
        json!(true),
        json!(0),
        json!(i64::MIN),
        json!(i64::MAX),
        json!(-1.5e300),
        json!(""),
        json!("é/é:é-%"),
        json!([]),
        json!([null, 1, "é", [], {}]),
        json!([field]),
        json!({}),
        json!({"": 1, "name": [], "é/~": field}),
    ];
    others.retain(|other| discriminant(other) != discriminant(field));
    *field = others.swap_remove(random.random_range(0..others.len()));
}

/// All pointers, but for those without which the reader refuses the object before any rule sees it.
fn fields(object: &Value) -> Vec<String> {
    let mut found = Vec::new();
    add_fields_below(object, "", &mut found);
    let identity = ["/apiVersion", "/kind", "/metadata", "/metadata/name", "/metadata/namespace"];
    found.retain(|pointer| !identity.contains(&pointer.as_str()));
    found
}

fn add_fields_below(value: &Value, pointer: &str, found: &mut Vec<String>) {
    let items = value.as_array().into_iter().flatten().enumerate();
    let entries = value.as_object().into_iter().flatten();
    let entries = entries.map(|(key, field)| (key.replace('~', "~0").replace('/', "~1"), field));
    for (token, child) in items.map(|(index, item)| (index.to_string(), item)).chain(entries) {
        let pointer = format!("{pointer}/{token}");
        add_fields_below(child, &pointer, found);
        found.push(pointer);
    }
}
