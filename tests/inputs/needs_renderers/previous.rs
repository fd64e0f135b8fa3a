//! `--upgrade-from` for charts. The previous release is in `old`, and the current one in `new`.

use std::process::Command;

use crate::support::{Check, Ran, Repo, config_map};

const WEBHOOK: &str = "\
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata:
  name: {{ .Release.Name }}-{{ .Values.name }}
  annotations: {helm.sh/resource-policy: '{{ .Values.policy }}'}
webhooks:
  - name: presets.shop.example
    clientConfig:
      service: {namespace: shop, name: presets}
    rules:
      - {operations: [CREATE], apiGroups: [''], apiVersions: [v1], resources: [pods]}
";
const KEPT: &str = "name: presets\npolicy: keep\n";
const TARGET: &str = "[[target]]\npaths = ['charts/hook']\nrelease-name = 'live'\n";

/// The current chart has renamed its webhook.
fn releases(old_values: &str) -> Repo {
    let repo = Repo::new();
    for (tree, values) in [("old", old_values), ("new", "name: presets-v2\n")] {
        let chart = format!("{tree}/charts/hook");
        repo.write(&format!("{chart}/Chart.yaml"), "apiVersion: v2\nname: hook\nversion: 1.0.0\n");
        repo.write(&format!("{chart}/templates/hook.yaml"), WEBHOOK);
        repo.write(&format!("{chart}/values.yaml"), values);
    }
    repo
}

/// Each finding of the rules about upgrades, as "rule: message".
#[track_caller]
fn upgrade(repo: &Repo, path: &str, previous: &str) -> Vec<String> {
    let previous = format!("--upgrade-from=../{previous}");
    let arguments = [path, &previous, "--rule=duplicate-webhook", "--rule=upgrade-leftover"];
    let check = Check::in_folder(&repo.path("new"), &arguments).passing();
    let findings = check.report["findings"].as_array().unwrap().iter();
    findings.map(|it| format!("{}: {}", it["rule"], it["message"]).replace('"', "")).collect()
}

#[track_caller]
fn assert_only(findings: &[String], rule: &str, name: &str) {
    assert!(
        matches!(findings, [one] if one.starts_with(rule) && one.contains(name)),
        "{findings:?}"
    );
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_renamed_webhook_is_no_leftover_unless_helm_keeps_the_old_one() {
    assert_eq!(upgrade(&releases("name: presets\n"), ".", "old"), [""; 0]);
    assert_only(&upgrade(&releases(KEPT), ".", "old"), "duplicate-webhook", "release-name-presets");
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn the_previous_tree_may_be_any_part_that_holds_the_chart_and_has_its_own_values() {
    let repo = releases("name: presets\n");
    repo.write("new/plimsoll.toml", format!("{TARGET}values = ['charts/hook/values-live.yaml']"));
    repo.write("new/charts/hook/values-live.yaml", "{}");
    repo.write("old/charts/hook/values-live.yaml", KEPT);
    for tree in ["old", "old/charts", "old/charts/hook"] {
        assert_only(&upgrade(&repo, "charts/hook", tree), "duplicate-webhook", "live-presets");
    }
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_chart_that_moved_is_paired_and_gets_its_targets_keys() {
    let repo = releases(KEPT);
    repo.write("new/plimsoll.toml", TARGET);
    std::fs::rename(repo.path("old/charts/hook"), repo.path("old/chart")).unwrap();
    assert_only(&upgrade(&repo, ".", "old"), "duplicate-webhook", "live-presets");
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn what_moved_between_sets_is_not_left_over_and_what_was_dropped_is() {
    let repo = releases("name: presets\n");
    repo.write("old/moved.yaml", config_map("moved")).write("old/a.yaml", config_map("dropped"));
    repo.write("new/charts/hook/templates/moved.yaml", config_map("moved"));
    assert_only(&upgrade(&repo, ".", "old"), "upgrade-leftover", "dropped");

    repo.write("new/a.yaml", config_map("dropped") + "data: [");
    let unread = Check::in_folder(&repo.path("new"), &["--upgrade-from=../old"]);
    assert_eq!((unread.status, unread.findings("upgrade-leftover")), (2, vec![]));
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn what_helm_printed_belongs_to_the_release_of_the_chart_that_succeeds_it() {
    let repo = releases("name: presets\n");
    let printed = Ran::of(Command::new("helm").arg("template").arg(repo.path("old/charts/hook")));
    repo.write("printed.yaml", &printed.stdout);
    assert_eq!(upgrade(&repo, ".", "printed.yaml"), [""; 0]);

    repo.write("plain.yaml", printed.stdout.replace("# Source: ", "# From "));
    assert!(upgrade(&repo, ".", "plain.yaml").concat().contains("duplicate-webhook"));
}
