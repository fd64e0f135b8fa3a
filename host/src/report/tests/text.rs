use plimsoll_engine::FailOn;
use plimsoll_manifests::Object;

use super::*;

fn text(run: Run) -> String {
    render(Format::Text, &run.judge(), Presentation::default())
}

#[test]
fn a_finding_has_its_excerpt_help_and_related_excerpt() {
    let expected = "\
error[fault]: it is wrong
  --> app.yaml:9:7
   |
 8 |     - name: main
 9 |       image: till
   |       ^^^^^^^^^^^ Pod/shop/till
   |
   = help: add a `tag`
note: so is this
  --> app.yaml:11:7
   |
10 |     - name: proxy
11 |       image: proxy
   |       ^^^^^^^^^^^^ Pod/shop/till

Failed: 1 error in 1 object (1 file, 3 rules)
";
    assert_eq!(text(Run::of(POD, [explained()])), expected);
}

#[test]
fn repeats_fold_and_keep_their_places_and_messages() {
    let findings = [("/kind", "first"), (MAIN_IMAGE, "second"), (PROXY_IMAGE, "third")]
        .map(|(pointer, message)| with(at("fault", pointer), "message", message));
    let verdict = Run::of(POD, findings).judge();
    let expected = "\
error[fault]: first
 --> app.yaml:2:1
  |
1 | apiVersion: v1
2 | kind: Pod
  | ^^^^^^^^^ Pod/shop/till

error[fault]: 2 more (-v shows each in full)
  --> app.yaml:9:7: Pod/shop/till: second
  --> app.yaml:11:7: Pod/shop/till: third

Failed: 3 errors in 1 object (1 file, 3 rules)
";
    assert_eq!(render(Format::Text, &verdict, Presentation::default()), expected);
    assert_eq!(render(Format::Text, &verdict, VERBOSE).matches("^ Pod/shop/till").count(), 3);
}

#[test]
fn the_warnings_of_one_rule_about_one_object_are_one() {
    let report = text(Run::of(POD, [at("risk", MAIN_IMAGE), at("risk", PROXY_IMAGE)]));
    assert_eq!(report.matches("warning[risk]").count(), 1, "{report}");
    assert!(report.contains("= note: 1 more in this object: image (line 11)"), "{report}");
}

#[test]
fn a_crowded_report_stays_short_and_ends_with_what_fails() {
    let pods =
        Vec::from_iter((0..500).map(|it| POD.replace("name: till", &format!("name: till-{it}"))));
    let findings = (0..500).flat_map(|object| {
        ["fault", "risk"].map(|rule| with(at(rule, MAIN_IMAGE), "object", object))
    });
    let mut run = Run::of(&pods.join("---\n"), findings);
    for chart in 0..100 {
        let message =
            format!("helm could not render c/{chart}: a dependency is missing: db{chart}");
        run = run.error(Problem::new(message).in_file(format!("c/{chart}/Chart.yaml")));
    }
    let verdict = run.judge();
    let report = render(Format::Text, &verdict, Presentation::default());
    assert!(report.lines().count() < 70, "{report}");
    assert!(report.starts_with("warning[risk]: 500 findings"), "{report}");
    assert!(
        report.contains("error[fault]: 499 more") && report.contains("and 95 more with this cause")
    );
    let full = render(Format::Text, &verdict, VERBOSE);
    assert_eq!(
        (full.matches("error[fault]").count(), full.matches("could not render").count()),
        (500, 100)
    );
}

#[test]
fn notes_are_counted_unless_they_are_asked_for() {
    let verdict = Run::of(POD, [at("advice", MAIN_IMAGE)]).judge();
    assert_eq!(
        render(Format::Text, &verdict, Presentation::default()),
        "Passed: no errors or warnings in 1 object (1 file, 3 rules); 1 note hidden (see -v)\n"
    );
    for presentation in [VERBOSE, Presentation { fail_on: FailOn::Note, ..Presentation::default() }]
    {
        assert!(
            render(Format::Text, &verdict, presentation).starts_with("note[advice]: it is wrong")
        );
    }
}

#[test]
fn waivers_are_listed_with_their_reasons_and_the_baseline_is_counted() {
    let findings = || [at("fault", MAIN_IMAGE), at("risk", PROXY_IMAGE)];
    let waiver = "[[waiver]]\nrule = 'fault'\nobject = 'Pod/*'\nreason = '''\nIt is\nmeant.'''";
    let run = || Run::of(POD, findings()).config(waiver);
    let expected = "\
waived[fault]: It is meant.
  --> app.yaml:9:7: Pod/shop/till: it is wrong

Passed: no new findings in 1 object (1 file, 3 rules); 1 waived; 1 baselined
";
    assert_eq!(text(run().after(run())), expected);
}

#[test]
fn an_incomplete_check_does_not_read_as_a_pass() {
    let expected = "\
error: it is not YAML
  --> broken.yaml:3

Incomplete: 1 problem left the check unfinished; read 1 object (1 file, 3 rules)
";
    assert_eq!(text(Run::of(POD, []).error(broken_file())), expected);
}

#[test]
fn a_live_object_has_no_file_and_no_excerpt() {
    let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "north"}});
    let objects = vec![Object::from_json(&node).unwrap()];
    let verdict = Run::default().objects(None, objects, [at("fault", "/spec")]).judge();
    let text = render(Format::Text, &verdict, VERBOSE);
    assert!(
        text.starts_with("error[fault]: it is wrong\n--> the cluster: Node/north /spec\n"),
        "{text}"
    );
    let report: Value = serde_json::from_str(&render(Format::Json, &verdict, VERBOSE)).unwrap();
    assert_eq!(
        report["findings"][0]["location"],
        json!({"file": null, "line": null, "column": null, "pointer": "/spec"})
    );
}

#[test]
fn colour_changes_nothing_else() {
    let verdict = Run::of(POD, [explained()]).error(broken_file()).judge();
    let coloured = render(Format::Text, &verdict, Presentation { colour: true, ..VERBOSE });
    let plain = render(Format::Text, &verdict, VERBOSE);
    assert_ne!(coloured, plain);
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}
