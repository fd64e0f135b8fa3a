//! The rules about the order of an install, and what an upgrade breaks.

mod needs_apiserver;
mod needs_renderers;

use serde_json::Value;

use super::lifecycle::case;
use crate::support::{Repo, assert_has};

fn severities(findings: &[Value]) -> Vec<&str> {
    findings.iter().map(|finding| finding["severity"].as_str().unwrap()).collect()
}

#[test]
fn a_race_is_a_warning_and_a_later_need_an_error() {
    assert_eq!(severities(&case("install-order", "cvo-parallel", &[])), ["warning"]);
    let later = case("install-order", "cvo-job-divides-level", &[]);
    assert_eq!(severities(&later), ["error"]);
    assert_eq!(later[0]["related"][0]["object"]["kind"], "Namespace");
}

#[test]
fn a_job_that_may_have_expired_is_a_warning() {
    let arguments = ["app.yaml", "--upgrade-from=previous"];
    let found = case("immutable-field-change", "job-template", &arguments);
    assert_eq!(severities(&found), ["error", "warning"]);
}

#[test]
fn the_successor_is_one_that_the_chosen_version_serves() {
    let repo = Repo::new();
    let api = "flowcontrol.apiserver.k8s.io";
    repo.write(
        "a.yaml",
        format!("apiVersion: {api}/v1beta1\nkind: FlowSchema\nmetadata: {{name: a}}"),
    );
    for (version, successor) in [("1.28", "v1beta3"), ("1.32", "v1")] {
        let check = repo.check(&["--rule=removed-api", "--kube-version", version]).passing();
        let help = check.report["findings"][0]["help"].as_str().unwrap();
        assert_has(help, &[&format!("`{api}/{successor}`")]);
    }
}

#[test]
fn a_changed_variable_does_not_show_its_old_value() {
    let job = |value: &str| {
        format!(
            "apiVersion: batch/v1\nkind: Job\nmetadata: {{name: a}}\n\n\n\nspec:\n  template:\n    spec:\n      \
             containers: [{{name: a, env: [{{name: PASSWORD, {value}}}]}}]\n"
        )
    };
    let repo = Repo::new();
    repo.write("old.yaml", job("value: hunter2"));
    repo.write("new.yaml", job("valueFrom: {secretKeyRef: {name: a, key: a}}"));
    let arguments = ["check", "new.yaml", "--upgrade-from=old.yaml", "--rule=immutable-*"];
    let ran = repo.run(&arguments).exits(1);
    assert!(!ran.stdout.contains("hunter2"), "{}", ran.stdout);
}
