use super::*;
use crate::severity::{FailOn, Severity};

#[test]
fn a_grade_lowers_a_severity_and_never_raises_it() {
    let findings = [
        with(at("fault", MAIN_IMAGE), "severity", "note"),
        with(at("risk", PROXY_IMAGE), "severity", "error"),
    ];
    let verdict = Run::of(POD, findings).judge();
    let severities: Vec<_> = verdict.findings.iter().map(|finding| finding.severity).collect();
    assert_eq!(severities, [Severity::Note, Severity::Warning]);
}

#[test]
fn the_status_follows_fail_on_unless_the_check_is_incomplete() {
    let statuses = |run: Run| {
        let verdict = run.judge();
        [FailOn::Note, FailOn::Warning, FailOn::Error, FailOn::Never]
            .map(|fail_on| verdict.exit_status(fail_on))
    };
    assert_eq!(statuses(Run::of(POD, [])), [0, 0, 0, 0]);
    assert_eq!(statuses(Run::of(POD, [at("advice", "")])), [1, 0, 0, 0]);
    assert_eq!(statuses(Run::of(POD, [at("risk", "")])), [1, 1, 0, 0]);
    assert_eq!(statuses(Run::of(POD, [at("fault", "")])), [1, 1, 1, 0]);
    assert_eq!(statuses(Run::of(POD, []).error(Problem::new("broken"))), [2, 2, 2, 2]);
}

#[test]
fn the_order_is_file_line_rule_whatever_order_findings_came_in() {
    let mut findings = vec![
        at("fault", MAIN_IMAGE),
        with(at("risk", MAIN_IMAGE), "key", "a"),
        with(at("risk", MAIN_IMAGE), "key", "b"),
        at("advice", PROXY_IMAGE),
        with(at("advice", "/kind"), "object", 1),
    ];
    let order = |findings: &[Value]| {
        let files = [("a.yaml", POD), ("b.yaml", POD)];
        let verdict = Run::default().set(None, &files, findings.to_vec()).judge();
        let rules: Vec<_> = verdict.findings.iter().map(|finding| &finding.rule).collect();
        assert_eq!(rules, ["fault", "risk", "risk", "advice", "advice"]);
        verdict.findings.iter().map(|finding| finding.fingerprint.to_string()).collect::<Vec<_>>()
    };
    let forwards = order(&findings);
    findings.reverse();
    assert_eq!(order(&findings), forwards);
}

#[test]
fn what_sets_share_is_shown_once_and_what_one_set_repeats_is_not_lost() {
    let files = [("base.yaml", POD)];
    let verdict = Run::default()
        .set(Some("prod"), &files, [at("fault", MAIN_IMAGE), at("fault", PROXY_IMAGE)])
        .set(Some("dev"), &files, [at("fault", MAIN_IMAGE), at("fault", MAIN_IMAGE)])
        .judge();
    assert_eq!(
        places(&verdict.findings),
        ["base.yaml:9 dev", "base.yaml:9 dev prod", "base.yaml:11 prod"]
    );
    let [first, twin, _] = &verdict.findings[..] else { unreachable!() };
    assert_eq!(twin.fingerprint.to_string(), format!("{}-2", first.fingerprint));
}

#[test]
fn enforced_findings_join_in_order_and_stay_out_of_a_baseline() {
    let mut verdict = Run::of(POD, [at("risk", PROXY_IMAGE)]).judge();
    verdict.merge_enforced(Run::of(POD, [at("fault", MAIN_IMAGE)]).judge(), FailOn::Error);
    assert_eq!(places(&verdict.findings), ["app.yaml:9", "app.yaml:11"]);
    assert_eq!((verdict.objects, verdict.rules.len()), (1, 3));

    verdict.baseline_all();
    assert_eq!(places(&verdict.findings), ["app.yaml:9"]);
    assert_eq!(verdict.exit_status(FailOn::Error), 1);
}
