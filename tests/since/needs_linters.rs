//! All of these need git.

mod action;
mod checkouts;
mod needs_renderers;
mod verdicts;

use serde_json::Value;

use crate::support::{Check, Repo, config_map};

/// It has an error of `invalid-name`.
fn faulty(name: &str) -> String {
    config_map(&format!("{name}_"))
}

fn deployment(name: &str, label: &str, account: &str) -> String {
    format!(
        "apiVersion: apps/v1\nkind: Deployment\nmetadata: {{name: {name}, namespace: shop}}\nspec:\n  \
         selector: {{matchLabels: {{app: {label}}}}}\n  template:\n    \
         metadata: {{labels: {{app: {label}}}}}\n    spec:\n      serviceAccountName: {account}\n      \
         containers: [{{name: main, image: 'registry.example/till:1.4.2'}}]\n"
    )
}

fn account(name: &str) -> String {
    format!("apiVersion: v1\nkind: ServiceAccount\nmetadata: {{name: {name}, namespace: shop}}\n")
}

/// Its one commit has a fault in `old.yaml`.
fn with_an_old_fault() -> Repo {
    let repo = Repo::new();
    repo.write("old.yaml", faulty("old")).commit();
    repo
}

fn since(repo: &Repo, arguments: &[&str]) -> Check {
    repo.check(&[&["--since=HEAD"], arguments].concat())
}

/// The errors among the findings of a complete check, each as "rule name".
#[track_caller]
fn errors(check: Check) -> Vec<String> {
    // Enforced findings fail whatever `--fail-on` says.
    assert!(check.status < 2, "{:?}\n{}", check.errors(), check.stderr);
    let findings = check.report["findings"].as_array().unwrap().iter();
    let describe = |it: &Value| format!("{} {}", text(&it["rule"]), text(&it["object"]["name"]));
    findings.filter(|it| it["severity"] == "error").map(describe).collect()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

const NONE: [&str; 0] = [];
