//! What fails, what is old, and what the reports say.

use std::fs;

use super::{NONE, account, deployment, errors, faulty, since, with_an_old_fault};
use crate::support::{Repo, assert_has, config_map};

const BROKEN: &str = "apiVersion: v1\nkind: Pod\nmetadata: name: broken\n";

#[test]
#[ignore = "needs git; run scripts/test"]
fn the_reports_say_what_breaks_what_is_fixed_and_which_objects_differ() {
    let repo = with_an_old_fault();
    repo.write("till.yaml", deployment("till", "till", "default"))
        .write("kept.yaml", faulty("kept"));
    repo.commit();
    repo.write("old.yaml", config_map("mended"))
        .write("till.yaml", deployment("till", "other", "default"));
    let text =
        repo.run(&["check", "--since=HEAD", "--report=markdown=out/summary.md"]).exits(1).stdout;
    assert_has(
        &text,
        &[
            "change: 1 added, 1 changed, 1 removed in plain files\n  + ConfigMap/mended\n  \
         ~ Deployment/shop/till\n  - ConfigMap/old_\n",
            "fixed[invalid-name]: 1 finding\n  --> old.yaml:4:3",
            "error[immutable-field-change]",
            "Failed: 1 new error",
            "since HEAD: 1 set checked, 1 finding fixed",
        ],
    );
    assert!(!text.contains("kept_"), "{text}");
    assert_has(
        &repo.read("out/summary.md"),
        &[
            "### What this change breaks",
            "`immutable-field-change`",
            "### What it fixes",
            "| plain files | `ConfigMap/mended` | `Deployment/shop/till` | `ConfigMap/old_` |",
        ],
    );
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn a_deleted_file_breaks_an_object_that_did_not_change() {
    let repo = Repo::new();
    repo.write("till.yaml", deployment("till", "till", "till"))
        .write("account.yaml", account("till"));
    repo.commit();
    fs::remove_file(repo.path("account.yaml")).unwrap();
    assert_eq!(errors(since(&repo, &["--complete"])), ["missing-service-account till"]);
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn a_further_example_is_no_upgrade_of_the_others() {
    let repo = Repo::new();
    repo.write("examples/a.yaml", deployment("till", "a", "default")).commit();
    repo.write("examples/b.yaml", deployment("till", "b", "default"));
    assert_eq!(errors(since(&repo, &[])), NONE);
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn what_is_no_valid_upgrade_of_itself_fails_no_other_change() {
    let definition = |name: &str, version: &str| {
        format!(
            "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\n\
             metadata: {{name: {name}.example.com}}\nspec: {{versions: [{{name: {version}}}]}}\n\
             status: {{storedVersions: [v1]}}\n"
        )
    };
    let repo = Repo::new();
    repo.write("old.yaml", definition("olds", "v2")).write("new.yaml", definition("news", "v1"));
    repo.commit();
    let check =
        since(repo.write("new.yaml", definition("news", "v2")), &["--rule=stored-version-dropped"]);
    assert_eq!(errors(check), ["stored-version-dropped news.example.com"]);
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn an_unreadable_file_fails_only_the_change_that_touches_it() {
    let repo = Repo::with(&["a.yaml"]);
    repo.write("broken.yaml", BROKEN).commit();
    let check = since(repo.write("a.yaml", config_map("b")), &[]).passing();
    assert_eq!(check.report["change"]["oldErrors"][0]["file"], "broken.yaml");
    since(&repo, &["a.yaml", "mistyped"]).fails_with("mistyped: no such file");
    since(repo.write("broken.yaml", format!("{BROKEN}spec: {{}}\n")), &[])
        .fails_with("broken.yaml:3");
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn both_sides_have_todays_rules_and_their_own_targets() {
    let repo = Repo::new();
    repo.write("app/till.yaml", deployment("till", "till", "absent"))
        .write("app/old.yaml", faulty("old"));
    let target = "[[target]]\nname = 'app'\npaths = ['app']\n";
    repo.write("plimsoll.toml", format!("[rules.invalid-name]\nseverity = 'off'\n{target}"))
        .commit();
    assert_eq!(errors(since(repo.write("plimsoll.toml", target), &[])), NONE);
    let more = "complete = true\n[[target]]\nname = 'new'\npaths = ['new']\n";
    repo.write("plimsoll.toml", format!("{target}{more}")).write("new/a.yaml", faulty("a"));
    assert_eq!(errors(since(&repo, &["--target=app"])), ["missing-service-account till"]);
    assert_eq!(errors(since(&repo, &["--target=new"])), ["invalid-name a_"]);
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn a_baseline_accepts_findings_beside_those_of_the_base() {
    let repo = with_an_old_fault();
    repo.write("accepted.yaml", faulty("accepted"));
    repo.run(&["check", "accepted.yaml", "--write-baseline=baseline.json"]).exits(0);
    repo.write("new.yaml", faulty("new"));
    assert_eq!(errors(since(&repo, &["--baseline=baseline.json"])), ["invalid-name new_"]);
    repo.run(&["check", "--since=HEAD", "--write-baseline=baseline.json"]).exits(2);
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn enforced_rules_count_old_findings_unless_their_file_tolerates_them() {
    let (repo, platform) = (Repo::new(), Repo::new());
    repo.write("app/old.yaml", faulty("old"))
        .write("plimsoll.toml", "[[target]]\npaths = ['app']\n");
    repo.commit();
    let rule = "[rules.invalid-name]\nseverity = 'error'\n";
    let enforce =
        format!("--enforce={}", platform.write("it.toml", rule).path("it.toml").display());
    // Only the enforced file can say so.
    repo.write("plimsoll.toml", "tolerate-existing = true\n");
    assert_eq!(errors(since(&repo, &[&enforce])), ["invalid-name old_"]);
    platform.write("it.toml", format!("tolerate-existing = true\n{rule}"));
    assert_eq!(errors(since(&repo, &[&enforce])), NONE);
    repo.write("plimsoll.toml", "exclude = ['new.yaml']\n").write("new.yaml", faulty("new"));
    assert_eq!(errors(since(&repo, &[&enforce])), ["invalid-name new_"]);
}
