use serde_json::json;

use super::{BROKEN, RULE, mixed, parsed, pod, strict};
use crate::support::{Check, Repo, assert_has, config_map, project};

const BASELINE: &str = "--baseline=baseline.json";
const WRITE: &str = "--write-baseline=baseline.json";

#[test]
fn only_new_findings_fail_and_fixed_ones_are_counted() {
    let repo = mixed();
    strict(&repo, &[BASELINE]).exits(1);
    assert_eq!(repo.check(&["--rule", RULE, BASELINE]).findings(RULE), ["app/new.yaml:8"]);

    strict(&repo, &[WRITE]).exits(0);
    assert_has(&strict(&repo, &[BASELINE]).exits(0).stdout, &["no new findings", "2 baselined"]);
    let entries = &parsed(&repo.read("baseline.json"))["findings"];
    let objects = json!([entries[0]["object"], entries[1]["object"], entries[2]]);
    assert_eq!(objects, json!(["Pod/shop/new", "Pod/shop/old", null]));

    std::fs::remove_file(repo.path("app/old.yaml")).unwrap();
    let fixed = strict(&repo, &[BASELINE]).exits(0);
    assert_has(&fixed.stdout, &["1 finding in the baseline is gone"]);
}

#[test]
fn a_finding_survives_edits_around_it_and_a_second_fault_is_new() {
    let with = |tolerations: &[&str]| {
        pod("till").replace("- operator: Exists", &tolerations.join("\n    "))
    };
    let (harmless, faulty) = ("- key: gpu", "- {operator: Exists, effect: NoExecute}");
    let repo = Repo::new();
    strict(repo.write("till.yaml", with(&[faulty, harmless])), &[WRITE]).exits(0);

    std::fs::remove_file(repo.path("till.yaml")).unwrap();
    let respelt = "- effect: \"NoExecute\"\n      operator: Exists";
    repo.write("shop/all.yaml", format!("# The till.\n---\n{}", with(&[harmless, respelt])));
    strict(&repo, &[BASELINE]).exits(0);

    repo.write("shop/all.yaml", with(&["- operator: Exists", faulty]));
    assert_eq!(repo.check(&["--rule", RULE, BASELINE]).findings(RULE), ["shop/all.yaml:8"]);
}

#[test]
fn an_incomplete_check_keeps_the_old_baseline_and_a_missing_one_is_an_error() {
    let repo = mixed();
    let before = repo.read("baseline.json");
    let ran = strict(repo.write("broken.yaml", BROKEN), &[WRITE]).exits(2);
    assert_has(&ran.stdout, &["the baseline was not written"]);
    assert_eq!(repo.read("baseline.json"), before);
    assert_has(&repo.check(&["--baseline=gone.json"]).error(), &["baseline gone.json"]);
}

/// Users have such files. If this fails, mend the product: never write the file anew.
#[test]
fn a_baseline_of_format_version_1_still_covers_its_findings() {
    let rules = [RULE, "duplicate-env", "pod-security", "unpinned-image"];
    let flags = rules.map(|rule| format!("--rule={rule}"));
    let flags: Vec<_> = flags.iter().map(String::as_str).collect();
    let arguments = [&flags[..], &["--baseline=version-1.json"]].concat();
    let check = Check::in_folder(&project("tests/data/baseline"), &arguments).passing();
    assert_eq!((&check.report["findings"], check.notices()), (&json!([]), vec![]));
    let baselined = check.report["baselined"].as_array().unwrap();
    assert!(rules.iter().all(|rule| baselined.iter().any(|finding| finding["rule"] == *rule)));
}

#[test]
fn a_copy_of_a_target_is_new_and_a_renamed_one_is_not_however_the_run_is_narrowed() {
    for (config, narrowing) in [
        ("each = 'envs/*'", "--target=envs/prod"),
        ("each = 'envs/*'", "envs/prod"),
        ("each = 'envs/*'\nname = 'env'", "--target=env:envs/prod"),
        ("each = 'envs/p*'", "--target=envs/prod"),
    ] {
        let repo = Repo::new();
        repo.write("plimsoll.toml", format!("[[target]]\n{config}"));
        repo.write("envs/dev/till.yaml", pod("till")).write("envs/play/a.yaml", config_map("a"));
        strict(&repo, &[WRITE]).exits(0);
        strict(repo.write("envs/prod/till.yaml", pod("till")), &[BASELINE]).exits(1);
        strict(&repo, &[BASELINE, narrowing]).exits(1);
        std::fs::remove_dir_all(repo.path("envs/dev")).unwrap();
        strict(&repo, &[BASELINE, narrowing]).exits(0);
    }
}

#[test]
fn version_1_accepts_any_value_and_version_2_only_the_one_that_it_saw() {
    let repo = Repo::new();
    repo.copy(&project("tests/data/baseline"), "");
    repo.check(&["--rule=unpinned-image", WRITE]).passing();
    repo.write("till.yaml", repo.read("till.yaml").replace("till:latest", "other:latest"));
    repo.check(&["--rule=unpinned-image", "--baseline=version-1.json"]).clean();
    let check = repo.check(&["--rule=unpinned-image", BASELINE]);
    assert_eq!(check.findings("unpinned-image"), ["till.yaml:18"]);
}
