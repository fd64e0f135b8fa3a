use serde_json::json;

use crate::support::{Module, Ran, Repo, assert_has, config_map};

/// The module `mine` reports line 4 of a ConfigMap.
fn test_with(files: &[(&str, &str)]) -> Ran {
    test_module(&Module::new("mine"), files)
}

fn test_module(module: &Module, files: &[(&str, &str)]) -> Ran {
    let repo = Repo::new();
    repo.write("mine.wasm", module.bytes());
    for (file, text) in files {
        repo.write(file, text);
    }
    repo.run(&["test", "-p", "mine.wasm"])
}

fn expecting(rule: &str) -> String {
    config_map(&format!("a # expect: {rule}"))
}

#[test]
fn a_case_passes_with_any_line_endings_and_ignores_the_crates_configuration() {
    let ran = test_with(&[
        ("cases/mine/lf/app.yaml", &expecting("mine")),
        ("cases/mine/crlf/app.yaml", &expecting("mine").replace('\n', "\r\n")),
        ("cases/mine/README.md", ""),
        ("plimsoll.toml", "exclude = ['cases']"),
    ]);
    assert_has(&ran.exits(0).stdout, &["Passed: 2 cases passed, 0 failed"]);
}

#[test]
fn a_failure_shows_missing_and_unexpected_findings_at_their_lines() {
    let misplaced = config_map("a").replace("metadata:", "metadata: # expect: mine");
    let ran = test_with(&[("cases/mine/off-by-one/app.yaml", &misplaced)]).exits(1);
    assert_has(
        &ran.stdout,
        &[
            "FAIL  mine/off-by-one",
            "app.yaml:3: missing finding",
            "app.yaml:4:3: unexpected finding: found",
        ],
    );
}

#[test]
fn nothing_that_went_untested_passes() {
    assert_has(
        &test_with(&[]).exits(1).stdout,
        &["the rule `mine` has no case", "there is no case"],
    );
    for (file, text, fault) in [
        ("cases/mien/a/app.yaml", expecting("mien"), "did you mean `mine`?"),
        ("cases/mine/app.yaml", expecting("mine"), "a case is a folder"),
        ("cases/mine/a/app.yaml", expecting("other"), "cannot expect `other`"),
        ("cases/mine/a/app.yaml", "apiVersion: [".into(), "app.yaml:1"),
        ("cases/mine/a/notes.txt", String::new(), "object"),
    ] {
        let good = expecting("mine");
        let ran = test_with(&[(file, &text), ("cases/mine/good/app.yaml", &good)]).exits(1);
        assert_has(&ran.stdout, &[fault, "1 case passed, 1 failed"]);
    }
}

#[test]
fn a_case_may_say_the_severity_the_words_and_the_number_of_findings() {
    let finding = |severity: &str, message: &str| json!({"rule": "mine", "object": 0, "pointer": "/metadata/name", "severity": severity, "message": message});
    let findings = [finding("error", "it is \"#1\", alas"), finding("note", "it is odd")];
    let module = Module { answer: json!({"findings": findings}), ..Module::new("mine") };
    for (rest, fault) in [
        ("", None),
        ("2", None),
        (r#"2 "it is""#, None),
        (r##""it is", error "\"#1\", a""##, None),
        ("1", Some("unexpected finding")),
        ("3", Some("app.yaml:4: missing finding")),
        ("error", Some("unexpected finding: it is odd (note)")),
        ("error, warning", Some("missing finding of severity warning")),
        (r#"error "odd", note"#, Some(r#"that says "odd""#)),
        ("fatal", Some("app.yaml:4: cannot read `fatal`")),
        (r#""open"#, Some("no JSON string")),
    ] {
        let ran =
            test_module(&module, &[("cases/mine/a/app.yaml", &expecting(&format!("mine {rest}")))]);
        assert_has(&ran.exits(fault.is_some().into()).stdout, &[fault.unwrap_or("Passed")]);
    }
}

#[test]
fn a_list_says_what_a_json_file_cannot() {
    let map = "{\"apiVersion\": \"v1\", \"kind\": \"ConfigMap\",\n\"metadata\": {\"name\": \"a\"}}";
    let test = |list: &str| {
        test_with(&[("cases/mine/a/app.json", map), ("cases/mine/a/expect.txt", list)])
    };
    test("# Why.\r\n\r\napp.json:2: mine error \"found\"\r\n").exits(0);
    assert_has(&test("app.json:1: mine").exits(1).stdout, &["app.json:1: missing finding"]);
    assert_has(&test("app.json mine").exits(1).stdout, &["expect.txt:1: write `FILE:LINE: mine`"]);
}

#[test]
fn a_case_in_which_the_rule_reads_nothing_fails() {
    let module = Module::new("mine").with_rule("kinds", json!(["Secret"]));
    let ran = test_module(&module, &[("cases/mine/ok/app.yaml", &config_map("a"))]);
    assert_has(&ran.exits(1).stdout, &["the case tests nothing"]);
}

#[test]
fn a_case_may_make_its_rule_with_from() {
    let config = ("cases/ours/a/plimsoll.toml", "rules.ours.from = 'mine'");
    test_with(&[config, ("cases/ours/a/app.yaml", &expecting("ours error"))]).exits(0);
}
