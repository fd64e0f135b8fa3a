//! Inputs of kinds that broke other checkers.

use serde_json::{Value, json};

use super::parsed;
use crate::support::{Check, Ran, Repo, assert_has, config_map, plimsoll, project};

fn check(arguments: &[&str]) -> Check {
    Check::in_folder(&project("tests/data/reported"), arguments)
}

fn sarif(file: &str) -> Value {
    let mut command = plimsoll(&project("tests"));
    let ran = Ran::of(command.args(["check", "-f", "sarif", &format!("data/reported/{file}")]));
    parsed(&ran.exits(0).stdout)["runs"][0].take()
}

#[test]
fn an_unrendered_template_leaves_the_check_incomplete() {
    let repo = Repo::with(&["a.yaml"]);
    let template = project("crates/manifests/tests/data/reported/14-unrendered-template.yaml");
    repo.write("b.yaml", std::fs::read(template).unwrap());
    for path in [".", "b.yaml"] {
        assert_has(&repo.check(&[path]).error(), &["b.yaml:4: ", "an unrendered template"]);
    }
}

#[test]
fn objects_in_several_folders_are_judged_as_those_of_one_file() {
    let messages = |path| {
        let report = check(&["--complete", path]).passing().report;
        let findings = report["findings"].as_array().unwrap().iter();
        let mut all: Vec<_> =
            findings.map(|it| format!("{} {}", it["rule"], it["message"])).collect();
        all.sort();
        all
    };
    let split = messages("18-split-directories.d");
    assert_eq!(split, messages("18-split-directories.yaml"));
    assert!(!split.concat().contains("service-selects-nothing"));
    let alone = messages("18-split-directories.d/network");
    assert_has(&alone.concat(), &["service-selects-nothing"]);
}

#[test]
fn a_clean_runs_sarif_has_a_tool_and_empty_results() {
    let run = sarif("33-sarif-no-findings.yaml");
    assert_eq!(json!([run["tool"]["driver"]["name"], run["results"]]), json!(["plimsoll", []]));
}

#[test]
fn sarif_points_into_the_file_that_was_read_whatever_helms_comments_say() {
    let run = sarif("34-sarif-helm-location.yaml");
    let mut results = run["results"].as_array().unwrap().iter();
    let privileged = results.find(|result| result["ruleId"] == "pod-security").unwrap();
    let place = &privileged["locations"][0]["physicalLocation"];
    let path = place["artifactLocation"]["uri"].as_str().unwrap();
    // It starts at the top of the Git repository, if this copy of the project is in one.
    assert!(path.ends_with("data/reported/34-sarif-helm-location.yaml") && !path.contains(':'));
    assert_eq!(place["region"]["startLine"], 13);
    assert!(!run["results"].to_string().contains("{}"));
}

#[test]
fn a_custom_resource_alone_passes() {
    let report = check(&["--complete", "36-only-custom-resources.yaml"]).passing().report;
    assert_eq!(json!([report["summary"]["objects"], report["findings"]]), json!([1, []]));
}

#[test]
fn large_input_is_read_to_its_end() {
    let filler = format!("data:\n  text: {}\n---\n", "x".repeat(900_000));
    let before: String = (0..6).map(|at| config_map(&format!("a{at}")) + &filler).collect();
    let input = before + &super::pod("last");
    let repo = Repo::new();
    repo.write("large.yaml", &input);
    for (path, name) in [("-", "<stdin>"), ("large.yaml", "large.yaml")] {
        let check = Check::of(&mut repo.command(), &[path, "--rule", super::RULE], &input);
        assert_eq!(check.passing().findings(super::RULE), [format!("{name}:50")]);
    }
}

#[test]
fn a_finding_in_json_has_its_own_line_and_column() {
    let pod = "{\"apiVersion\": \"v1\", \"kind\": \"Pod\",\r\n\t\"metadata\": {\"name\": \"é\"},\n\n\
               \"spec\": {\"tolerations\": [{\"key\": \"é\"}, {\"operator\": \"Exists\"}]}}";
    let report = Repo::new().write("pod.json", pod).check(&["--rule", super::RULE]).report;
    let location = &report["findings"][0]["location"];
    assert_eq!(json!([location["line"], location["column"]]), json!([4, 40]));
}
