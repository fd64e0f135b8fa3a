use super::*;

fn fault() -> [Value; 1] {
    [at("fault", MAIN_IMAGE)]
}

/// The same pod in each set, with a fault where the name ends in `!`.
fn sets(names: &[&str]) -> Run {
    names.iter().fold(Run::default(), |run, name| {
        let findings = fault().into_iter().filter(|_| name.ends_with('!'));
        run.set(Some(name.trim_end_matches('!')), &[("base.yaml", POD)], findings)
    })
}

#[test]
fn a_finding_stays_known_when_its_file_is_renamed_and_its_lines_move() {
    let moved = format!("# The till.\n\n{POD}");
    let findings = [with(at("fault", MAIN_IMAGE), "message", "reworded"), at("fault", PROXY_IMAGE)];
    let run = Run::default().set(None, &[("till.yaml", &moved)], findings);
    let verdict = run.after(Run::of(POD, fault())).judge();
    assert_eq!(places(&verdict.baselined), ["till.yaml:11"]);
    assert_eq!(places(&verdict.findings), ["till.yaml:13"]);
    assert_eq!(notices(&verdict), []);
}

#[test]
fn an_entry_covers_one_finding() {
    let verdict = Run::of(POD, [fault(), fault()].concat()).after(Run::of(POD, fault())).judge();
    assert_eq!((verdict.baselined.len(), verdict.findings.len()), (1, 1));
}

#[test]
fn an_old_fault_in_development_does_not_cover_a_new_one_in_production() {
    for now in [&["dev!", "prod!"][..], &["dev", "prod!"], &["prod!"]] {
        let verdict = sets(now).after(sets(&["dev!", "prod"])).judge();
        assert_eq!(places(&verdict.findings), ["base.yaml:9 prod"], "{now:?}");
    }
}

#[test]
fn nor_does_it_where_both_are_plain_files() {
    let files = [("dev.yaml", POD), ("prod.yaml", POD)];
    let run = |objects: &[usize]| {
        let findings =
            objects.iter().map(|object| with(at("fault", MAIN_IMAGE), "object", *object));
        Run::default().set(None, &files, findings)
    };
    assert_eq!(places(&run(&[0, 1]).after(run(&[1])).judge().findings), ["dev.yaml:9"]);
    assert_eq!(places(&run(&[1]).after(run(&[0])).judge().findings), ["prod.yaml:9"]);
}

#[test]
fn a_renamed_set_keeps_its_findings_and_a_new_set_gets_none() {
    let renamed = sets(&["dev!", "production!"]).after(sets(&["dev!", "prod!"])).judge();
    assert_eq!(places(&renamed.baselined), ["base.yaml:9 dev production"]);
    let added = sets(&["dev!", "prod!"]).after(sets(&["dev!"])).judge();
    assert_eq!(places(&added.findings), ["base.yaml:9 prod"]);
    let claimed = sets(&["prod!"]).after(Run::of(POD, fault())).judge();
    assert_eq!(places(&claimed.baselined), ["base.yaml:9 prod"]);
}

#[test]
fn fixed_findings_are_counted_if_they_were_looked_for() {
    let fixed = sets(&["dev"]).after(sets(&["dev!", "prod!"])).judge();
    let message = "1 finding in the baseline is gone; --write-baseline drops it";
    assert_eq!(notices(&fixed), [(None, message)]);
    let incomplete = sets(&["dev"]).error(Problem::new("broken")).after(sets(&["dev!"])).judge();
    assert_eq!(notices(&incomplete), []);
}

#[test]
fn the_file_is_sorted_with_a_line_for_each_finding() {
    let text = sets(&["prod!", "test", "dev!"]).judge().to_baseline().to_text().unwrap();
    let expected = r#"{
  "version": 2,
  "targets": [
    "dev",
    "prod",
    "test"
  ],
  "findings": [
    {"object":"Pod/shop/till","rule":"fault","field":"/spec/containers/main/image","target":"dev","file":"base.yaml","fingerprint":"e69b43f7f53aa76e","severity":"error","value":"784dd3602cf72ccb"},
    {"object":"Pod/shop/till","rule":"fault","field":"/spec/containers/main/image","target":"prod","file":"base.yaml","fingerprint":"e69b43f7f53aa76e","severity":"error","value":"784dd3602cf72ccb"}
  ]
}
"#;
    assert_eq!(text, expected);
}

/// Whether `finding` in a pod with `spec` is still known once `old` is replaced by `new` in both.
fn stays_known(spec: &str, (pointer, message): (&str, &str), (old, new): (&str, &str)) -> bool {
    let run = |spec: &str, message: &str| {
        Run::of(&format!("{POD}      {spec}"), [with(at("fault", pointer), "message", message)])
    };
    let after = run(&spec.replace(old, new), &message.replace(old, new));
    after.after(run(spec, message)).judge().findings.is_empty()
}

#[test]
fn another_offending_value_is_new_and_an_edit_beside_it_is_not() {
    let container = "/spec/containers/1";
    for (spec, below, message, edit, is_known) in [
        ("workingDir: /a", "/workingDir", "wrong", ("/a", "/b"), false),
        ("add: [A, B]", "/add", "wrong", ("B", "C"), false),
        ("add: [A, B]", "/add", "wrong", ("A, B", "B, A"), true),
        ("host: {path: /var/log}", "/host", "mounts `/var/log`", ("/var/log", "/"), false),
        ("limits: {cpu: 8}", "/limits", "asks for 8.", ("8", "9"), false),
        ("workingDir: /a", "", "`proxy` has no limits", ("/a", "/b"), true),
        ("env: [{name: A, value: 'db:abc'}]", "/env/0/value", "no `db`", ("abc", "xyz"), true),
        ("env: [{name: A, value: 'db:abc'}]", "/env/0/value", "no `db`", ("db", "pg"), false),
    ] {
        let finding = (&*format!("{container}{below}"), message);
        assert_eq!(stays_known(spec, finding, edit), is_known, "{spec} {edit:?}");
    }
}

#[test]
fn a_sensitive_value_leaves_no_trace() {
    let text = |yaml: &str| {
        let finding = with(at("fault", MAIN_IMAGE), "sensitive", true);
        Run::of(yaml, [finding]).judge().to_baseline().to_text().unwrap()
    };
    assert_eq!(text(POD), text(&POD.replace("image: till", "image: other")));
}

#[test]
fn a_higher_severity_is_new_and_a_lower_one_is_not() {
    let graded =
        |severity: &str| Run::of(POD, [with(at("fault", MAIN_IMAGE), "severity", severity)]);
    assert_eq!(graded("error").after(graded("warning")).judge().findings.len(), 1);
    assert_eq!(graded("note").after(graded("warning")).judge().baselined.len(), 1);
}

#[test]
fn sets_that_share_a_finding_each_keep_their_own_value() {
    let other = POD.replace("image: till", "image: other");
    let run = || sets(&["dev!"]).set(Some("prod"), &[("base.yaml", &other)], fault());
    assert_eq!(places(&run().after(run()).judge().baselined), ["base.yaml:9 dev prod"]);
}
