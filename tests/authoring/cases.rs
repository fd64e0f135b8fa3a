use crate::support::{Module, Ran, Repo, assert_has, config_map};

/// The module `mine` reports line 4 of a ConfigMap.
fn test_with(files: &[(&str, &str)]) -> Ran {
    let repo = Repo::new();
    repo.write("mine.wasm", Module::new("mine").bytes());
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
