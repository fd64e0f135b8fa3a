//! The incident rules on real manifests: before and after each fix, and on healthy applications.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::support::{Check, shared};

const INCIDENT_RULES: [&str; 9] = [
    "blanket-toleration",
    "duplicate-webhook",
    "install-order",
    "missing-service-account",
    "run-level-label",
    "secret-owner-conflict",
    "unneeded-scc-grant",
    "unresolved-service-dns",
    "upgrade-leftover",
];

/// A replay, its findings before the fix, and those after it. `cco-crd-order` has its own test.
const REPLAYS: [(&str, &[&str], &[&str]); 5] = [
    ("admission-webhook-88", &["duplicate-webhook webhook_configuration.yaml:6"], &[]),
    (
        "cco-31",
        &[
            "blanket-toleration 0000_30_cloud-credential-operator_01_deployment.yaml:148",
            "run-level-label 0000_30_cloud-credential-operator_01_deployment.yaml:6",
        ],
        &["blanket-toleration 0000_30_cloud-credential-operator_01_deployment.yaml:149"],
    ),
    ("cco-stale-run-level", &["run-level-label 00-namespace.yaml:11"], &[]),
    ("cco-tolerations", &["blanket-toleration 01_deployment.yaml:173"], &[]),
    ("dspo-567", &["secret-owner-conflict service.yaml:7"], &[]),
];

fn check(folder: &Path, arguments: &[&str]) -> Check {
    let rules = INCIDENT_RULES.iter().flat_map(|rule| ["--rule", rule]);
    Check::in_folder(folder, &rules.chain(arguments.iter().copied()).collect::<Vec<_>>()).passing()
}

/// Each as "rule file:line".
fn findings(check: &Check) -> Vec<String> {
    let of_rule = |rule| check.findings(rule).into_iter().map(move |at| format!("{rule} {at}"));
    INCIDENT_RULES.into_iter().flat_map(of_rule).collect()
}

fn replay(name: &str, side: &str) -> Check {
    let folder = shared(&format!("replays/{name}/{side}"));
    check(&folder, if folder.join("cluster").exists() { &[".", "--onto=cluster"] } else { &[] })
}

fn folders_in(path: &str) -> BTreeSet<String> {
    let entries = fs::read_dir(shared(path)).unwrap().map(Result::unwrap);
    entries
        .filter(|it| it.path().is_dir())
        .map(|it| it.file_name().into_string().unwrap())
        .collect()
}

#[test]
#[ignore = "needs ../shared"]
fn each_replay_fires_before_its_fix_and_not_after() {
    let names = REPLAYS.iter().map(|replay| replay.0).chain(["cco-crd-order"]);
    assert_eq!(folders_in("replays"), names.map(String::from).collect());
    for (name, before, after) in REPLAYS {
        assert_eq!(findings(&replay(name, "before")), before, "{name}");
        assert_eq!(findings(&replay(name, "after")), after, "{name}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn ten_requests_come_before_their_crd_and_namespace() {
    let before = replay("cco-crd-order", "before");
    let all = before.report["findings"].as_array().unwrap();
    assert_eq!((all.len(), before.findings("install-order").len()), (20, 20));
    for pointer in ["/kind", "/metadata/namespace"] {
        let here = all.iter().filter(|it| it["location"]["pointer"] == pointer);
        let objects: BTreeSet<_> = here.map(|it| it["object"]["name"].as_str()).collect();
        assert_eq!(objects.len(), 10, "{pointer}");
    }
    assert_eq!(findings(&replay("cco-crd-order", "after")), [""; 0]);
}

#[test]
#[ignore = "needs ../shared"]
fn each_application_is_read_in_full_and_has_no_incident() {
    let sources = fs::read_to_string(shared("corpus/SOURCES.md")).unwrap();
    for application in folders_in("corpus") {
        let row = sources.lines().find(|row| row.starts_with(&format!("| {application} |")));
        let objects: u64 = row.unwrap().split('|').nth(7).unwrap().trim().parse().unwrap();

        let alone = check(&shared("corpus"), &[&application]);
        assert_eq!(alone.report["summary"]["objects"], objects, "{application}");
        let upgraded = check(&shared("corpus"), &[&application, "--upgrade-from", &application]);
        for check in [alone, upgraded] {
            assert_eq!(findings(&check), [""; 0], "{application}");
        }
    }
}
