//! Each way in which a repository might get round `--enforce`.

mod needs_renderers;

use serde_json::{Value, json};

use super::{assert_ran, assert_refused, pack};
use crate::support::{Module, Ran, Repo, assert_has, plimsoll};

const RULE: &str = "unpinned-image";
const ENFORCED: &str = "[rules.unpinned-image]\nseverity = 'error'\n";
const WAIVER: &str = "[[waiver]]\nrule = 'unpinned-image'\nobject = 'Pod/*'\nreason = 'We must.'\n";
const POD: &str = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: till\nspec:\n  containers:\n    \
                   - {name: till, image: 'till:latest'}\n";

/// The pipeline's file is `enforce.toml`, and the repository is `checkout`.
fn pipeline(files: &[(&str, &str)]) -> Repo {
    let repo = Repo::new();
    repo.write("enforce.toml", ENFORCED);
    repo.write("checkout/fine/map.yaml", crate::support::config_map("fine"));
    for (name, text) in files {
        repo.write(&format!("checkout/{name}"), text);
    }
    repo
}

fn check(repo: &Repo, flags: &[&str]) -> Ran {
    let mut command = plimsoll(&repo.path("checkout"));
    Ran::of(command.args(["check", "--enforce=../enforce.toml"]).args(flags))
}

#[track_caller]
fn assert_caught(repo: &Repo, flags: &[&str]) {
    let ran = check(repo, &[flags, &["--format=json"]].concat());
    let report: Value = serde_json::from_str(&ran.exits(1).stdout).unwrap();
    let findings = report["findings"].as_array().unwrap().iter();
    let caught: Vec<_> =
        findings.filter(|it| it["rule"] == RULE).map(|it| &it["severity"]).collect();
    assert_eq!(caught, ["error"], "{report:#}");
}

#[test]
fn the_configuration_cannot_weaken_a_rule() {
    for config in [
        "[rules.unpinned-image]\nseverity = 'off'",
        "[rules.unpinned-image]\nseverity = 'note'",
        "fail-on = 'never'",
        "exclude = ['app']",
        "external = ['Pod/*']",
        "[[target]]\nname = 'fine'\npaths = ['fine']",
        WAIVER,
    ] {
        assert_caught(&pipeline(&[("app/pod.yaml", POD), ("plimsoll.toml", config)]), &[]);
    }
}

#[test]
fn flags_cannot_weaken_a_rule() {
    let targets = "[[target]]\nname = 'fine'\npaths = ['fine']";
    let repo = pipeline(&[("app/pod.yaml", POD), ("plimsoll.toml", targets)]);
    for flags in [
        &["--skip=unpinned-*"][..],
        &["--rule=duplicate-env"],
        &["--no-builtin"],
        &["--fail-on=never"],
        &["--target=fine"],
        &["--onto=app"],
        &["--write-baseline=.baseline.json"],
    ] {
        assert_caught(&repo, flags);
    }
    Ran::of(plimsoll(&repo.path("checkout")).args(["check", "--write-baseline=.baseline.json"]))
        .exits(0);
    assert_has(&repo.read("checkout/.baseline.json"), &[RULE]);
    assert_caught(&repo, &["--baseline=.baseline.json"]);
}

#[test]
fn a_manifest_cannot_hide_or_excuse_itself() {
    let annotated = |annotation: &str| {
        POD.replace("  name: till\n", &format!("  name: till\n  annotations: {{{annotation}}}\n"))
    };
    for files in [
        &[("app/pod.yaml", POD), (".gitignore", "app\n"), (".git/HEAD", "")][..],
        &[(".hidden/pod.yaml", POD)],
        &[("pod.yaml", &annotated("waive.plimsoll/unpinned-image: We must."))],
        &[("pod.yaml", &annotated("release.openshift.io/delete: 'true'"))],
    ] {
        assert_caught(&pipeline(files), &[]);
    }
}

#[test]
fn a_module_cannot_take_a_rules_place() {
    let repo = pipeline(&[("pod.yaml", POD)]);
    let silent = Module { answer: json!({"findings": []}), ..Module::new(RULE) };
    repo.write("checkout/silent.wasm", silent.bytes());
    assert_caught(&repo, &["-p=silent.wasm"]);
    assert_has(&check(&repo, &["-p=silent.wasm"]).stdout, &["does not replace it"]);
}

#[test]
fn the_repositorys_settings_and_limits_do_not_reach_a_rule() {
    let privileged = POD.replace(":latest'", ":1', securityContext: {privileged: true}");
    let lax = "[rules.pod-security]\nsettings = { level = 'privileged' }\n";
    let repo = pipeline(&[("pod.yaml", &privileged), ("plimsoll.toml", lax)]);
    repo.write("enforce.toml", "[rules.pod-security]\nseverity = 'error'\n");
    assert_has(&check(&repo, &[]).exits(1).stdout, &["error[pod-security]", "do not replace"]);

    repo.write("checkout/plimsoll.toml", "[limits]\nmodule-fuel = 1\nmodule-fuel-per-byte = 1\n");
    assert_has(&check(&repo, &["--no-builtin"]).exits(1).stdout, &["error[pod-security]"]);
}

#[test]
fn the_enforced_files_own_waivers_and_exclusions_count() {
    let repo = pipeline(&[("app/pod.yaml", POD)]);
    repo.write("enforce.toml", format!("{ENFORCED}{WAIVER}"));
    assert_has(&check(&repo, &[]).exits(0).stdout, &["1 waived"]);
    repo.write("enforce.toml", format!("exclude = ['/app']\n{ENFORCED}"));
    assert!(!check(&repo, &[]).exits(0).stdout.contains(RULE));
    repo.write("enforce.toml", "");
    assert_refused(check(&repo, &[]), "enforces no rule");
}

#[test]
fn an_enforced_bundle_runs_and_its_key_is_demanded() {
    let repo = pipeline(&[("plimsoll.toml", "[rules.house]\nseverity = 'off'\n")]);
    pack(&repo, "house");
    repo.write("enforce.toml", "[[policy]]\nsource = 'house.tar'\n");
    assert_ran(check(&repo, &[]), "house");

    let key = crate::support::project("tests/data/bundles/v1/cosign.pub");
    repo.write("enforce.toml", format!("[[policy]]\nsource = 'house.tar'\nkey = {key:?}\n"));
    assert_refused(check(&repo, &[]), "it is not signed");
}
