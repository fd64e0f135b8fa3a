//! What becomes of findings: waivers, baselines, each format, and the CI set-ups that deliver them.

pub mod action;
mod baselines;
mod completions;
mod formats;
mod hostile;
mod needs_linters;
mod reported;
mod waivers;
mod writing;

use serde_json::{Value, json};

use crate::support::{Module, Ran, Repo};

const FORMATS: [&str; 7] = ["text", "json", "sarif", "junit", "github", "gitlab", "markdown"];
const RULE: &str = "blanket-toleration";
const BROKEN: &str = "apiVersion: v1\nkind: Pod\nmetadata: name: broken\n";

/// Has a warning of [`RULE`] at line 8.
fn pod(name: &str) -> String {
    format!(
        "apiVersion: v1\nkind: Pod\nmetadata:\n  name: {name}\n  namespace: shop\nspec:\n  \
         tolerations:\n    - operator: Exists\n  containers:\n    - name: main\n      \
         image: registry.example/till:1.4.2\n"
    )
}

fn waiver(rule: &str, object: &str, reason: &str) -> String {
    format!("[[waiver]]\nrule = '{rule}'\nobject = '{object}'\nreason = {}\n", json!(reason))
}

/// A check with only [`RULE`], whose warnings fail it.
fn strict(repo: &Repo, arguments: &[&str]) -> Ran {
    repo.run(&[&["check", "--rule", RULE, "--fail-on=warning"], arguments].concat())
}

/// A new, a waived and a baselined finding, and the baseline in `baseline.json`.
fn mixed() -> Repo {
    let repo = Repo::new();
    repo.write("plimsoll.toml", waiver(RULE, "Pod/proxy", "It must outlive its node."));
    repo.write("app/old.yaml", pod("old")).write("app/proxy.yaml", pod("proxy"));
    strict(&repo, &["--write-baseline=baseline.json"]).exits(0);
    repo.write("app/new.yaml", pod("new"));
    repo
}

/// Has each format written to `.reports/FORMAT`.
fn report_all(repo: &Repo, arguments: &[&str]) -> Ran {
    let reports = FORMATS.map(|format| format!("--report={format}=.reports/{format}"));
    Ran::of(repo.command().arg("check").args(reports).args(arguments))
}

fn report(repo: &Repo, format: &str) -> String {
    repo.read(&format!(".reports/{format}"))
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|error| panic!("{error}:\n{text}"))
}

const HOSTILE: &str = "x\n::error::a\r,%0A ##[error] <i>]]> | ` [l](u) \u{1b}[31m\u{202e} @all";

/// All formats, with [`HOSTILE`] as a path, a name, a target, a message, a reason and an error.
fn hostile_reports() -> (Repo, Ran) {
    let repo = Repo::new();
    for name in ["loud", "waived"] {
        let related = json!([{"message": HOSTILE, "object": 0, "pointer": "/metadata"}]);
        let module = Module::new(name)
            .with_rule("documentation", json!(HOSTILE))
            .with_finding("message", json!(HOSTILE))
            .with_finding("help", json!(HOSTILE))
            .with_finding("related", related);
        repo.write(&format!("modules/{name}.wasm"), module.bytes());
    }
    let target = format!("[[target]]\nname = {}\npaths = ['app']\n", json!(HOSTILE));
    repo.write("plimsoll.toml", target + &waiver("waived", "Pod/*", HOSTILE));
    repo.write(&format!("app/{HOSTILE}.yaml"), pod(&json!(HOSTILE).to_string()));
    repo.write(&format!("::{HOSTILE}.yaml"), BROKEN);
    let ran = report_all(&repo, &["--no-builtin", "--policy=modules", "--verbose"]).exits(2);
    (repo, ran)
}
