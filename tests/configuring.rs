//! Rules in the configuration: `from`, `match`, `settings-file` and former ids.

mod enforcing;
mod in_force;
mod matching;
mod renaming;
mod settings;

use crate::support::{Check, Module, Repo};

const RULE: &str = "unpinned-image";
const PROD_REGISTRIES: &str = "[rules.prod-registries]
from = 'disallowed-registry'
settings = { registries = ['registry.example.com'] }
match = { namespace-labels = 'tier=prod' }
";

/// It has a finding of `RULE`, and of `disallowed-registry`.
fn pod(metadata: &str) -> String {
    let spec = "{containers: [{name: c, image: till}]}";
    format!("---\n{{apiVersion: v1, kind: Pod, metadata: {{{metadata}}}, spec: {spec}}}\n")
}

fn namespace(name: &str, tier: &str) -> String {
    format!(
        "---\n{{apiVersion: v1, kind: Namespace, metadata: {{name: {name}, labels: {{tier: {tier}}}}}}}\n"
    )
}

/// Pods in a Namespace of each tier, in one that is not in the input, and in none.
fn fleet() -> Repo {
    let pods = [
        "name: till, namespace: shop, labels: {team: sales}",
        "name: toy, namespace: sandbox-1",
        "name: stray, namespace: away",
        "name: bare",
    ];
    let repo = Repo::new();
    repo.write(
        "app.yaml",
        pods.map(pod).concat() + &namespace("shop", "prod") + &namespace("sandbox-1", "dev"),
    );
    repo
}

/// The objects that `rule` reports, by line. A `?` marks a warning.
#[track_caller]
fn reported(check: &Check, rule: &str) -> String {
    assert_eq!(check.status, 0, "{:?}\n{}", check.errors(), check.stderr);
    let findings =
        check.report["findings"].as_array().unwrap().iter().filter(|it| it["rule"] == rule);
    let mark = |it: &serde_json::Value| if it["severity"] == "warning" { "?" } else { "" };
    Vec::from_iter(
        findings.map(|it| format!("{}{}", it["object"]["name"].as_str().unwrap(), mark(it))),
    )
    .join(" ")
}

/// Packs `module` and `defaults` into `house.tar`. Their files are then gone.
fn pack(repo: &Repo, module: &Module, defaults: &str) -> crate::support::Ran {
    repo.write("source/house.wasm", module.bytes()).write("source/defaults.toml", defaults);
    let flags = ["--name=house", "--version=1", "--defaults=source/defaults.toml", "-ohouse.tar"];
    let ran = repo.run(&[&["bundle", "pack", "source/house.wasm"][..], &flags].concat());
    std::fs::remove_dir_all(repo.path("source")).unwrap();
    ran
}
