//! Rules that tell a chart or a Kustomization from plain files, which a rule's cases cannot show.

use crate::support::{Repo, config_map};

fn chart(template: &str) -> Repo {
    let repo = Repo::new();
    repo.write("Chart.yaml", "apiVersion: v2\nname: till\nversion: 1.0.0\n");
    repo.write("templates/all.yaml", template);
    repo
}

fn severities(repo: &Repo, rule: &str, arguments: &[&str]) -> Vec<String> {
    let check = repo.check(&[&["--rule", rule], arguments].concat()).passing();
    let findings = check.report["findings"].as_array().unwrap().iter();
    findings.map(|finding| finding["severity"].as_str().unwrap().into()).collect()
}

#[test]
#[ignore = "needs helm"]
fn equal_copies_are_a_fault_only_in_a_chart() {
    let twice = [config_map("a"), config_map("a")].join("---\n");
    assert_eq!(severities(&chart(&twice), "duplicate-object", &[]), ["warning"]);
    Repo::new().write("a.yaml", twice).check(&["--rule=duplicate-object"]).clean();
}

#[test]
#[ignore = "needs helm"]
fn a_name_that_only_the_stand_in_release_makes_too_long_is_a_warning() {
    let job = |length: usize| {
        let name = format!("{{{{ .Release.Name }}}}-{}", "a".repeat(length));
        chart(&format!("apiVersion: batch/v1\nkind: CronJob\nmetadata:\n  name: {name}\n"))
    };
    assert_eq!(severities(&job(42), "invalid-name", &[]), ["warning"]);
    assert!(severities(&job(42), "invalid-name", &["--release-name=till"]).is_empty());
    assert_eq!(
        severities(&job(42), "invalid-name", &["--release-name=till-of-the-shop"]),
        ["error"]
    );
    assert_eq!(severities(&job(60), "invalid-name", &[]), ["error"]);
}

#[test]
#[ignore = "needs kustomize"]
fn a_forgotten_file_is_unlisted_and_one_that_is_left_out_on_purpose_is_not() {
    let repo =
        Repo::with(&["listed.yaml", "forgotten.yaml", "paused.yaml", "sample.yaml", "more/a.yaml"]);
    repo.write("kustomization.yaml", "resources:\n  - listed.yaml\n  # - paused.yaml\n");
    let check = repo.check(&["--rule=unlisted-manifest"]).passing();
    assert_eq!(check.findings("unlisted-manifest"), ["forgotten.yaml:4"]);
}
