use super::*;

const PASSWORD: &str = "/spec/containers/0/env/0/value";

fn pod(password: &str) -> String {
    let container = format!(
        "image: till
      env:
        - name: PASSWORD
          value: {password}
        - name: URL
          value: db://till:{password}@db
      token: {password}
      tty: true"
    );
    POD.replace("image: till", &container)
}

fn sensitive(pointer: &str) -> Value {
    with(at("risk", pointer), "sensitive", true)
}

fn assert_hidden(secret: &str, run: Run) {
    for (format, report) in every_format(&run.judge()) {
        assert!(!report.contains(secret), "{format:?} shows it:\n{report}");
        assert!(format != Format::Text || report.contains("<redacted>"), "{report}");
    }
}

#[test]
fn a_sensitive_value_is_in_no_excerpt_or_message() {
    let findings = [
        sensitive(PASSWORD),
        with(at("fault", PASSWORD), "message", "`hunter2` is set twice"),
        at("fault", "/spec/containers/0/env/1/value"),
        at("advice", "/spec/containers/0/tty"),
    ];
    assert_hidden("hunter2", Run::of(&pod("hunter2"), findings));
}

#[test]
fn a_plain_word_is_hidden_in_the_messages_about_it() {
    let quoting = |finding| with(finding, "message", "`swordfish` is weak");
    let findings = [quoting(sensitive(PASSWORD)), quoting(at("fault", PASSWORD))];
    assert_hidden("swordfish", Run::of(&pod("swordfish"), findings));
}

#[test]
fn it_is_masked_in_a_set_where_nothing_flagged_it_even_if_waived() {
    let yaml = pod("swordfish");
    let run = Run::default()
        .set(Some("dev"), &[("dev.yaml", &yaml)], [at("fault", "/spec/containers/0/tty")])
        .set(Some("prod"), &[("prod.yaml", &yaml)], [sensitive("/spec/containers/0/token")])
        .config("[[waiver]]\nrule = 'risk'\nobject = 'Pod/*'\nreason = 'It is a test.'");
    assert_hidden("swordfish", run);
}

#[test]
fn an_env_literal_is_shown_only_when_a_finding_is_about_it() {
    assert_hidden("hunter2", Run::of(&pod("hunter2"), [at("fault", "/spec/containers/0/env/1")]));
    let verdict = Run::of(&pod("8080"), [at("fault", PASSWORD)]).judge();
    assert!(render(Format::Text, &verdict, VERBOSE).contains("value: 8080"));
}

#[test]
fn a_name_that_equals_a_password_is_not_masked_since_that_would_give_it_away() {
    let yaml = pod("till");
    let findings = [with(sensitive(PASSWORD), "message", "container till has a password")];
    let report = render(Format::Text, &Run::of(&yaml, findings).judge(), VERBOSE);
    assert!(report.contains("container till has") && !report.contains("value: till"), "{report}");
}
