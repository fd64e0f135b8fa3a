use super::*;

fn waiver(more: &str) -> String {
    format!(
        "[[waiver]]\nrule = 'fault'\nobject = 'Pod/shop/ti*'\nreason = 'It is meant.'\n{more}\n"
    )
}

fn annotated(annotation: &str) -> String {
    POD.replace("spec:", &format!("  annotations: {{{annotation}}}\nspec:"))
}

fn both_images() -> [Value; 2] {
    [at("fault", MAIN_IMAGE), at("fault", PROXY_IMAGE)]
}

#[test]
fn a_waiver_covers_only_its_rule_object_and_container() {
    let other = POD.replace("shop", "books");
    let findings = both_images()
        .into_iter()
        .chain([at("fault", "/kind"), at("risk", PROXY_IMAGE)])
        .chain([with(at("fault", PROXY_IMAGE), "object", 1)]);
    let verdict = Run::default()
        .set(None, &[("a.yaml", POD), ("b.yaml", &other)], findings)
        .config(&waiver("container = 'pro*'"))
        .judge();
    assert_eq!(places(&verdict.waived), ["a.yaml:11"]);
    assert_eq!(verdict.waived[0].waiver.as_ref().unwrap().reason, "It is meant.");
    assert_eq!(places(&verdict.findings), ["a.yaml:2", "a.yaml:9", "a.yaml:11", "b.yaml:11"]);
    assert_eq!(notices(&verdict), []);
}

#[test]
fn a_waiver_for_one_target_leaves_the_others() {
    let add = |run: Run, set| run.set(Some(set), &[("a.yaml", POD)], [at("fault", MAIN_IMAGE)]);
    let run = ["dev:east", "dev:west", "prod"].into_iter().fold(Run::default(), add);
    let verdict = run.config(&waiver("target = 'dev'")).judge();
    assert_eq!(places(&verdict.waived), ["a.yaml:9 dev:east dev:west"]);
    assert_eq!(places(&verdict.findings), ["a.yaml:9 prod"]);
}

#[test]
fn an_expired_waiver_stops_waiving_and_says_so() {
    let judge = |date: &str| {
        Run::of(POD, both_images()).config(&waiver(&format!("expires = {date}"))).judge()
    };
    assert_eq!(judge("2999-01-01").waived.len(), 2);
    let expired = judge("2020-01-01");
    assert_eq!((expired.findings.len(), expired.waived.len()), (2, 0));
    let message =
        "the waiver of `fault` for Pod/shop/ti* expired on 2020-01-01, and waives nothing";
    assert_eq!(notices(&expired), [(Some(5), message)]);
}

#[test]
fn a_waiver_is_unused_only_if_its_finding_was_looked_for() {
    let unused = Run::of(POD, []).config(&waiver("")).judge();
    let message = "the waiver of `fault` for Pod/shop/ti* matches no finding";
    assert_eq!(notices(&unused), [(Some(1), message)]);

    for run in [
        Run::of(POD, []).config(&waiver("target = 'prod'")),
        Run::of(POD, []).config(&waiver("").replace("fault", "switched-off")),
        Run::of(POD, []).config(&waiver("")).error(Problem::new("broken")),
    ] {
        assert_eq!(notices(&run.judge()), []);
    }
}

#[test]
fn an_annotation_with_a_reason_waives_its_rule() {
    let yaml = annotated("waive.plimsoll/fault: It is meant.");
    let verdict = Run::of(&yaml, [at("fault", MAIN_IMAGE), at("risk", PROXY_IMAGE)]).judge();
    assert_eq!(places(&verdict.waived), ["app.yaml:10"]);
    assert_eq!(places(&verdict.findings), ["app.yaml:12"]);
    assert_eq!(notices(&verdict), []);
}

#[test]
fn an_annotation_that_waives_nothing_says_why() {
    for (annotation, config, trouble) in [
        ("waive.plimsoll/fault: ' '", "", "waives nothing: its value must be a reason"),
        ("waive.plimsoll/fault: null", "", "waives nothing: its value must be a reason"),
        ("waive.plimsoll/fault: true", "", "waives nothing: its value must be a reason"),
        ("waive.plimsoll/fualt: why", "", "waives nothing; did you mean `fault`?"),
        ("waive.plimsoll/risk: why", "", "matches no finding"),
        ("waive.plimsoll/fault: why", "inline-waivers = false", "cannot waive this rule here"),
    ] {
        let verdict = Run::of(&annotated(annotation), both_images()).config(config).judge();
        assert_eq!(verdict.findings.len(), 2, "{annotation}");
        let [(line, message)] = notices(&verdict)[..] else { panic!("{annotation}") };
        assert!(line == Some(6) && message.ends_with(trouble), "{message}");
    }
}

#[test]
fn an_annotation_that_one_set_needs_is_not_unused_in_another() {
    let yaml = annotated("waive.plimsoll/fault: It is meant.");
    let files = [("base.yaml", yaml.as_str())];
    let run = Run::default().set(Some("a"), &files, []).set(Some("b"), &files, both_images());
    assert_eq!(notices(&run.set(Some("c"), &files, []).judge()), []);
}
