use super::{BROKEN, RULE, pod, strict, waiver};
use crate::support::{Repo, assert_has};

const REASON: &str = "It must outlive its node.";

fn proxy() -> Repo {
    let repo = Repo::new();
    repo.write("proxy.yaml", pod("api-proxy"));
    repo
}

#[test]
fn a_waiver_passes_only_its_object_and_is_listed_with_its_reason() {
    let repo = proxy();
    repo.write("plimsoll.toml", waiver(RULE, "Pod/shop/api-*", REASON));
    assert_has(&strict(&repo, &[]).exits(0).stdout, &[REASON, "proxy.yaml:8:7", "; 1 waived"]);

    strict(repo.write("till.yaml", pod("till")), &[]).exits(1);
    let check = repo.check(&["--rule", RULE]);
    assert_eq!(check.findings(RULE), ["till.yaml:8"]);
    assert_eq!(check.report["waived"][0]["reason"], REASON);
}

#[test]
fn a_waiver_that_has_expired_or_matches_nothing_is_a_notice_at_its_line() {
    let repo = proxy();
    let expired = waiver(RULE, "Pod/api-proxy", REASON) + "expires = 2020-02-29\n";
    repo.write("plimsoll.toml", expired + &waiver(RULE, "Pod/gone", REASON));
    strict(&repo, &[]).exits(1);
    let notices = repo.check(&["--rule", RULE]).notices();
    assert_has(&notices[0], &["plimsoll.toml:5: ", "expired on 2020-02-29"]);
    assert_has(&notices[1], &["plimsoll.toml:6: ", "Pod/gone matches no finding"]);
}

#[test]
fn a_waiver_without_a_reason_or_for_every_rule_is_refused() {
    let repo = proxy();
    for (config, expected) in [
        (waiver(RULE, "Pod/*", " "), "plimsoll.toml:4: a waiver needs a reason"),
        (waiver("*", "Pod/*", REASON), "plimsoll.toml:2: there is no rule `*`"),
    ] {
        assert_has(&repo.write("plimsoll.toml", config).check(&[]).error(), &[expected]);
    }
}

#[test]
fn an_annotation_waives_if_it_has_a_reason_and_annotations_are_allowed() {
    let repo = Repo::new();
    for (reason, config, status, expected) in [
        (REASON, "", 0, REASON),
        ("", "", 1, "its value must be a reason"),
        (REASON, "inline-waivers = false", 1, "annotations cannot waive"),
    ] {
        let annotated = format!("proxy\n  annotations: {{waive.plimsoll/{RULE}: '{reason}'}}");
        repo.write("proxy.yaml", pod(&annotated)).write("plimsoll.toml", config);
        assert_has(&strict(&repo, &[]).exits(status).stdout, &[expected]);
    }
}

#[test]
fn a_waiver_for_one_target_leaves_the_copy_in_another() {
    let repo = Repo::new();
    repo.write("envs/dev/till.yaml", pod("till")).write("envs/live/till.yaml", pod("till"));
    let config = waiver(RULE, "Pod/till", REASON) + "target = 'envs/dev'\n";
    repo.write("plimsoll.toml", config + "[[target]]\neach = 'envs/*'\n");
    assert_eq!(repo.check(&["--rule", RULE]).findings(RULE), ["envs/live/till.yaml:8"]);
}

#[test]
fn no_waiver_hides_what_left_the_check_incomplete() {
    let repo = proxy();
    repo.write("plimsoll.toml", waiver(RULE, "*/*", REASON)).write("broken.yaml", BROKEN);
    assert_has(&strict(&repo, &[]).exits(2).stdout, &["broken.yaml:3", "; 1 waived"]);
}
