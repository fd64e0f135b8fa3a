//! What the cases of the rules about clashes and leftovers cannot say: grades, related places, and
//! inputs too large to write out.

use serde_json::{Value, json};

use crate::support::{Check, Repo, project};

/// The findings on one of the lifecycle module's cases.
pub fn case(rule: &str, name: &str, arguments: &[&str]) -> Vec<Value> {
    let folder = project(&format!("policies/lifecycle/cases/{rule}/{name}"));
    let check = Check::in_folder(&folder, &[&["--rule", rule], arguments].concat()).passing();
    check.report["findings"].as_array().unwrap().clone()
}

fn related_name(finding: &Value) -> Option<&str> {
    finding["related"][0]["object"]["name"].as_str()
}

#[test]
fn a_duplicate_webhook_is_an_error_only_if_it_mutates() {
    assert_eq!(case("duplicate-webhook", "same-configuration", &[])[0]["severity"], "error");
    assert_eq!(case("duplicate-webhook", "validating", &[])[0]["severity"], "warning");
}

#[test]
fn the_first_rival_is_related() {
    let writers = case("secret-owner-conflict", "each-later-writer", &[]);
    assert_eq!(writers.iter().map(related_name).collect::<Vec<_>>(), [Some("till"); 2]);
    assert_eq!(writers[1]["related"][0]["object"]["kind"], "Service");

    let webhooks = case("duplicate-webhook", "among-many", &[]);
    let pointers = webhooks.iter().map(|it| &it["related"][0]["location"]["pointer"]);
    assert_eq!(pointers.collect::<Vec<_>>(), ["/webhooks/1"; 2]);
}

#[test]
fn a_leftover_names_its_successor_only_if_there_is_just_one() {
    let renamed = case("upgrade-leftover", "incident", &["--onto=cluster"]);
    assert_eq!(related_name(&renamed[0]), Some("studio-preset-hook-mutating-configuration"));
    let split = case("upgrade-leftover", "split-in-two", &["--upgrade-from=previous"]);
    assert_eq!(related_name(&split[0]), None);
}

#[test]
fn each_of_many_variants_of_a_webhook_configuration_is_checked() {
    let rules = json!([{"operations": ["*"], "apiGroups": ["*"], "apiVersions": ["*"], "resources": ["*"]}]);
    let entry =
        json!({"name": "a", "clientConfig": {"url": "https://example.com"}, "rules": rules});
    let repo = Repo::new();
    for cluster in 0..50 {
        let configuration = json!({
            "apiVersion": "admissionregistration.k8s.io/v1",
            "kind": "MutatingWebhookConfiguration",
            "metadata": {"name": "presets"},
            "webhooks": vec![&entry; if cluster == 49 { 2 } else { 1 }],
        });
        repo.write(&format!("{cluster:02}.json"), configuration.to_string());
    }
    let check = repo.check(&["--rule", "duplicate-webhook"]).passing();
    assert_eq!(check.findings("duplicate-webhook"), ["49.json:1"]);
}
