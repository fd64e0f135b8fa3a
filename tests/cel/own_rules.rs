//! Rules that are made with `cel`, or from a ValidatingAdmissionPolicy's file.

use std::fs;

use serde_json::json;

use super::{DEPLOYMENT, binding, demanding, documents, policy};
use crate::support::{Repo, assert_has, follow, project};

const RULE: &str = "[rules.few-replicas]\nmatch = { kinds = ['Deployment'] }\n";

fn repo() -> Repo {
    let repo = Repo::new();
    repo.write("app/till.yaml", DEPLOYMENT);
    repo
}

#[test]
fn the_manual_gives_what_it_says() {
    let (repo, page) = (Repo::new(), fs::read_to_string(project("docs/cel.md")).unwrap());
    repo.copy(&project("examples/cel"), "examples/cel");
    assert!(follow(&page, &repo.path(""), || repo.shell()) >= 3);
}

#[test]
fn a_rule_takes_its_settings_as_params_and_points_at_its_field() {
    let repo = repo();
    let with = |keys: &str| {
        repo.write(
            "plimsoll.toml",
            format!("{RULE}cel = 'object.spec.replicas >= params.least'\n{keys}"),
        );
        repo.check(&["--no-builtin"]).passing()
    };
    with("settings = { least = 1 }").clean();
    assert_eq!(with("settings = { least = 2 }").findings("few-replicas"), ["app/till.yaml:5"]);
    let check = with("settings = { least = 2 }\nfield = '/metadata/name'\nmessage = 'run more'");
    assert_eq!(check.findings("few-replicas"), ["app/till.yaml:3"]);
    assert_eq!(check.report["findings"][0]["message"], "Deployment shop/till: run more");
}

#[test]
fn a_bad_rule_is_refused_at_its_line() {
    for (keys, words) in [
        ("cel = 'object.spec.replicas >'", "does not compile"),
        ("cel = 'objet.spec.replicas > 1'", "no variable `objet`"),
        ("cel = 'object.kind.startWith(\"a\")'", "no function `startWith`"),
        ("field = 'spec.replicas'\ncel = 'true'", "JSON pointer"),
        ("from = 'unpinned-image'\ncel = 'true'", "not both"),
    ] {
        let ran = repo().write("plimsoll.toml", [RULE, keys].concat()).run(&["check"]).exits(2);
        assert_has(&ran.stderr, &["plimsoll.toml:3", words]);
    }
    let ran = repo()
        .write("plimsoll.toml", "[rules.unpinned-image]\nmessage = 'a'")
        .run(&["check"])
        .exits(2);
    assert_has(&ran.stderr, &["plimsoll.toml:2", "made with `cel`"]);
}

#[test]
fn a_policy_file_is_a_rule_with_its_bindings_and_parameters() {
    let repo = repo();
    let mut spec =
        demanding("object.kind == 'Pod' || object.spec.replicas >= int(params.data.least)");
    spec["paramKind"] = json!({"apiVersion": "v1", "kind": "ConfigMap"});
    repo.write("rules/policy.yaml", documents(&[policy("replicas.example.com", spec)]));
    let check = || repo.check(&["app", "--no-builtin", "-p", "rules"]);
    assert_has(
        &check().passing().notices().concat(),
        &["`replicas.example.com` was not evaluated", "no parameters"],
    );

    let mut warning = binding("replicas.example.com");
    warning["spec"]["validationActions"] = json!(["Warn"]);
    warning["spec"]["paramRef"] = json!({"name": "strict"});
    let limit = |name, least| json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}, "data": {"least": least}});
    repo.write(
        "rules/binding.yaml",
        documents(&[warning, limit("strict", "2"), limit("other", "9")]),
    );
    let check = check();
    assert_eq!(check.findings("replicas.example.com"), ["app/till.yaml:5"]);
    assert_eq!(check.report["findings"][0]["severity"], "warning");

    repo.check(&["app", "-p", "app/till.yaml"]).fails_with("holds no ValidatingAdmissionPolicy");
    repo.write("EMPTY.YAML", "# later")
        .check(&["app", "-p", "EMPTY.YAML"])
        .fails_with("it is empty");
    repo.write("bad.yaml", documents(&[binding("bad"), policy("bad", demanding("1 +"))]));
    assert_has(
        &repo.run(&["check", "app", "-p", "bad.yaml"]).exits(2).stderr,
        &["bad.yaml:4", "does not compile"],
    );
}

#[test]
fn an_enforced_policy_cannot_be_turned_off_or_rewritten() {
    let (repo, platform) = (repo(), Repo::new());
    platform.write("policy.yaml", documents(&[policy("never", demanding("false"))]));
    platform.write("enforced.toml", "[[policy]]\nsource = 'policy.yaml'");
    let enforce = format!("--enforce={}", platform.path("enforced.toml").display());
    for own in ["severity = 'off'", "cel = 'true'"] {
        repo.write("plimsoll.toml", format!("[rules.never]\n{own}"));
        assert_has(&repo.run(&["check", &enforce]).exits(1).stdout, &["error[never]"]);
    }
}
