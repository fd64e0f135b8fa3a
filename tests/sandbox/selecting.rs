use serde_json::json;

use super::{ONLY_THESE, repo_with};
use crate::support::{Module, Repo, assert_has};

fn three_rules() -> Repo {
    let schema = json!({"additionalProperties": false, "properties": {"most-replicas": {"type": "integer"}}});
    let optional = Module::new("team-optional").with_rule("optIn", json!(true));
    repo_with(&[
        Module::new("other"),
        Module::new("team-label"),
        optional.with_rule("settings", schema),
    ])
}

fn fired(repo: &Repo, flags: &[&str]) -> Vec<String> {
    let check = repo.check(&[&ONLY_THESE, flags].concat()).passing();
    let findings = check.report["findings"].as_array().unwrap().iter();
    findings.map(|it| format!("{} {}", it["rule"], it["severity"]).replace('"', "")).collect()
}

#[test]
fn flags_override_the_configuration_which_overrides_the_module() {
    let repo = three_rules();
    assert_eq!(fired(&repo, &[]), ["other error", "team-label error"]);
    assert_eq!(fired(&repo, &["--rule", "team-*"]), ["team-label error", "team-optional error"]);
    assert_eq!(fired(&repo, &["--rule", "team-*", "--skip", "*-label"]), ["team-optional error"]);
    repo.write("plimsoll.toml", "[rules]\nother.severity = 'off'\nteam-optional.severity = 'note'\nblanket-toleration.severity = 'off'");
    assert_eq!(fired(&repo, &[]), ["team-label error", "team-optional note"]);
    assert_eq!(fired(&repo, &["--rule", "other"]), ["other error"]);
}

#[test]
fn a_mistake_names_its_line_and_the_nearest_valid_name() {
    let repo = three_rules();
    let waiver = "[[waiver]]\nrule = 'othre'\nobject = 'Pod/a'\nreason = 'r'";
    for (config, line, hint) in [
        ("\n[rules.team-lable]\nseverity = 'note'", 2, "did you mean `team-label`?"),
        ("[rules.team-optional.settings]\n\nmost_replicas = 1", 3, "did you mean `most-replicas`?"),
        ("[rules.team-optional]\nsettings = { most-replicas = 'x' }", 2, "must be a whole number"),
        ("[rules.other]\nsettings = { a = 1 }", 2, "no key is allowed"),
        (waiver, 2, "did you mean `other`?"),
    ] {
        let check = repo.write("plimsoll.toml", config).check(&ONLY_THESE);
        assert_has(&check.error(), &[&format!("plimsoll.toml:{line}:"), hint]);
        assert_has(&check.stderr, &[hint]);
    }
    repo.write("plimsoll.toml", "");
    for flag in ["--rule", "--skip"] {
        assert_has(&repo.check(&["-p", "modules", flag, "othre"]).error(), &[flag, "`other`?"]);
    }
}

#[test]
fn settings_alone_leave_an_opt_in_rule_off_and_say_so() {
    let repo = three_rules();
    let check = repo
        .write("plimsoll.toml", "[rules.team-optional.settings]\nmost-replicas = 1")
        .check(&ONLY_THESE);
    assert_has(&check.notices()[0], &["plimsoll.toml:1", "off by default"]);
}

#[test]
fn one_id_in_two_modules_names_both_unless_one_is_built_in() {
    let repo =
        repo_with(&[Module::new("first"), Module::new("second").with_rule("id", json!("first"))]);
    assert_has(&repo.check(&ONLY_THESE).error(), &["modules/first.wasm", "modules/second.wasm"]);
    repo.check(&["-p", "modules/first.wasm", "-p", "./modules/first.wasm"]).passing();

    let check = repo_with(&[Module::new("blanket-toleration")]).check(&["-p", "modules"]).passing();
    assert_eq!(check.findings("blanket-toleration"), ["app.yaml:4"]);
    assert_has(&check.notices()[0], &["replaces the built-in rule `blanket-toleration`"]);
}

#[test]
fn a_configured_policy_is_relative_to_its_file() {
    let repo = repo_with(&[Module::new("mine")]);
    repo.write("plimsoll.toml", "[[policy]]\nsource = 'modules'");
    repo.write("deep/app.yaml", repo.read("app.yaml"));
    assert_eq!(
        crate::support::Check::in_folder(&repo.path("deep"), &[]).findings("mine"),
        ["app.yaml:4"]
    );
}

#[test]
fn fail_on_decides_between_0_and_1() {
    let repo = repo_with(&[Module::new("mild").with_rule("severity", json!("warning"))]);
    for (level, status) in [("error", 0), ("warning", 1), ("note", 1), ("never", 0)] {
        repo.run(&["check", "-p", "modules", "--fail-on", level]).exits(status);
    }
    repo.write("broken.yaml", "apiVersion: v1\nkind: [\n");
    let ran = repo.run(&["check", "-p", "modules", "--fail-on", "never"]).exits(2);
    assert_has(&ran.stdout, &["warning[mild]", "app.yaml:4", "broken.yaml:"]);
}

#[test]
fn rules_and_explain_show_what_a_module_says_as_text() {
    let schema = json!({"properties": {"most": {"description": "The limit.", "default": 3}}});
    let module = Module::new("mine").with_rule("documentation", json!("Why\u{1b}[2J it matters."));
    let repo = repo_with(&[module.with_rule("settings", schema)]);
    assert_has(
        &repo.run(&["rules", "-p", "modules"]).exits(0).stdout,
        &["A test.", "blanket-toleration"],
    );
    let page = repo.run(&["explain", "mine", "-p", "modules"]).exits(0).stdout;
    assert_has(&page, &["Why\\u{1b}[2J it matters.", "- `most`: The limit. Default: `3`."]);
    assert_has(&repo.run(&["explain", "blanket"]).exits(2).stderr, &["`blanket-toleration`?"]);

    let json = repo.run(&[&["rules", "-f", "json"], &ONLY_THESE[..]].concat()).exits(0).stdout;
    let rules: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json!([rules[0]["id"], rules[0]["optIn"], rules[1]]), json!(["mine", false, null]));
}
