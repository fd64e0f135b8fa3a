//! immutable-field-change and stored-version-dropped, against the server's dry run.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::apiserver::ApiServer;
use crate::support::{Check, Repo};

const SET_UP: &str = "---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: growing}, provisioner: a, allowVolumeExpansion: true}
";

/// A line of updates.txt.
struct Update {
    line: usize,
    is_refused: bool,
    /// The one sort of previous version that shows the verdict.
    only_from: Option<&'static str>,
    old: String,
    new: String,
}

fn updates() -> Vec<Update> {
    let mut template = String::new();
    let mut updates = Vec::new();
    for (line, text) in (1..).zip(include_str!("../../../data/updates.txt").lines()) {
        if let Some(fields) = text.strip_prefix('{') {
            let name = if fields.contains("NAME") { "" } else { "metadata: {name: NAME}, " };
            template = format!("---\n{{{name}{fields}\n");
        } else if !text.is_empty() && !text.starts_with('#') {
            let [verdict, old, new] = *text.split('|').map(str::trim).collect::<Vec<_>>() else {
                panic!("line {line} does not have three columns");
            };
            let only_from = verdict.split_once('/').map(|(_, source)| source);
            let is_refused = verdict.starts_with("refused");
            let named = template.replace("NAME", &format!("line-{line}"));
            let [old, new] = [old, new].map(|filling| named.replace("HOLE", filling));
            updates.push(Update { line, is_refused, only_from, old, new });
        }
    }
    updates
}

/// The lines that the objects with these names come from.
fn lines<'a>(names: impl Iterator<Item = &'a str>) -> BTreeSet<usize> {
    let number = |name: &str| name.split_once("line-")?.1.split('.').next()?.parse().ok();
    names.map(|name| number(name).unwrap()).collect()
}

/// There is no controller to do it.
fn bind_claims(server: &ApiServer) {
    let mut list: Value = serde_json::from_str(&server.kubectl("get pvc -o json")).unwrap();
    let claims = list["items"].as_array_mut().unwrap();
    claims.retain(|claim| claim["spec"]["storageClassName"] != "unbound");
    for claim in claims {
        claim["status"] = json!({"phase": "Bound", "capacity": {"storage": "1Gi"}});
    }
    let output = server.try_kubectl("replace --subresource=status -f -", &list.to_string());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
#[ignore = "needs kube-apiserver"]
fn the_rules_report_the_updates_that_the_server_refuses() {
    let updates = updates();
    let old = String::from_iter(updates.iter().map(|update| &*update.old));
    let new = String::from_iter(updates.iter().map(|update| &*update.new));
    let server = ApiServer::start();
    server.apply(SET_UP);

    // Each new version is valid by itself, so a refusal is about the change.
    let fresh = server.try_kubectl("create --dry-run=server -f -", &new);
    assert!(fresh.status.success(), "{}", String::from_utf8_lossy(&fresh.stderr));
    server.apply(&old);
    server.kubectl("wait --for=condition=Established crd --all");
    bind_claims(&server);
    let dry_run = server.try_kubectl("apply --dry-run=server --validate=false -o name -f -", &new);
    let accepted = lines(str::from_utf8(&dry_run.stdout).unwrap().lines());
    let wrong = updates.iter().filter(|it| it.is_refused == accepted.contains(&it.line));
    let mut disagreements: Vec<_> = wrong.map(|it| (it.line, "server")).collect();

    let repo = Repo::new();
    repo.write("old.yaml", old).write("new.yaml", new);
    let kubeconfig = server.kubeconfig("admin");
    let rules = ["--rule=immutable-field-change", "--rule=stored-version-dropped"];
    let sources: [(_, &[&str]); 2] = [
        ("manifest", &["--upgrade-from=old.yaml", "--kube-version=1.34"]),
        ("live", &["--cluster", "--kubeconfig", &kubeconfig]),
    ];
    for (source, flags) in sources {
        let reported =
            reported(&repo.check(&[&["new.yaml"], &rules[..], flags].concat()).passing());
        for update in &updates {
            let is_shown = update.only_from.is_none_or(|only| only == source);
            if is_shown && update.is_refused != reported.contains(&update.line) {
                disagreements.push((update.line, source));
            }
        }
    }
    assert_eq!(disagreements, [], "lines of tests/data/updates.txt, and who disagrees");
}

fn reported(check: &Check) -> BTreeSet<usize> {
    let findings = check.report["findings"].as_array().unwrap();
    lines(findings.iter().map(|finding| finding["object"]["name"].as_str().unwrap()))
}
