//! The schema rules: their wording, and where a custom resource's schema comes from.

mod needs_apiserver;
mod needs_oldest_apiserver;
mod needs_shared;

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Check, Ran, Repo, assert_has, project};

const RULES: [&str; 5] =
    ["unknown-kind", "unknown-field", "wrong-type", "missing-field", "invalid-value"];
const TILL: &str =
    "apiVersion: shop.example.com/v1\nkind: Till\nmetadata: {name: a}\nspec: {lanes: 9}\n";

/// A slice of `scripts/differential`, which fails if it misses its targets.
fn compare_with_a_server(arguments: &[&str]) {
    let (repo, mut python) = (Repo::new(), Command::new("python3"));
    python.arg(project("scripts/differential")).arg(env!("CARGO_BIN_EXE_plimsoll"));
    python.arg(project("tests/data/differential")).args(arguments);
    println!("{}", Ran::of(repo.surround(&mut python)).exits(0).stdout);
}

/// The findings of the schema rules, each as "severity: message; help".
fn said(check: &Check) -> Vec<String> {
    let findings = check.report["findings"].as_array().unwrap().iter();
    let describe = |finding: &Value| {
        let text = |key| finding[key].as_str().unwrap();
        format!("{}: {}; {}", text("severity"), text("message"), text("help"))
    };
    findings.filter(|it| RULES.iter().any(|rule| it["rule"] == *rule)).map(describe).collect()
}

fn schema(most_lanes: u32) -> Value {
    let lanes = json!({"type": "integer", "maximum": most_lanes});
    json!({"type": "object", "properties": {"spec": {"type": "object", "properties": {"lanes": lanes}}}})
}

fn definition(most_lanes: u32) -> String {
    let schema = json!({"openAPIV3Schema": schema(most_lanes)});
    let definition = json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": "tills.shop.example.com"},
        "spec": {
            "group": "shop.example.com",
            "scope": "Namespaced",
            "names": {"kind": "Till", "plural": "tills"},
            "versions": [{"name": "v1", "served": true, "storage": true, "schema": schema}],
        },
    });
    definition.to_string()
}

#[track_caller]
fn assert_limit(check: &Check, most_lanes: u32) {
    let message = "error: `spec.lanes` in Till a may not be `9`; use a number of at most";
    assert_eq!(said(check), [format!("{message} {most_lanes}")], "{:?}", check.errors());
    assert_eq!(check.report["summary"]["unvalidatedObjects"], 0);
}

#[test]
fn a_message_says_what_was_meant_and_only_once() {
    let cases = project("policies/schemas/cases");
    for (case, helps) in [
        (
            "unknown-field/misspelt",
            &["did you mean `imagePullPolicy`?", "did you mean `spec`?"][..],
        ),
        (
            "unknown-field/misplaced",
            &[
                "`containers` and `restartPolicy` belong under `spec.template.spec`",
                "`limits` belongs under `spec.containers.resources`",
            ],
        ),
        ("wrong-type/secret-values", &["quote it"]),
    ] {
        let said = said(&Check::in_folder(&cases.join(case), &[]));
        let found: Vec<_> = said.iter().map(|it| it.rsplit("; ").next().unwrap()).collect();
        assert_eq!(found, helps, "{said:#?}");
    }
}

#[test]
fn no_other_rule_repeats_a_misplaced_field() {
    let case = project("policies/schemas/cases/unknown-field/consequences");
    let check = Check::in_folder(&case, &[]);
    let findings = check.report["findings"].as_array().unwrap();
    let errors: Vec<_> =
        findings.iter().filter(|it| it["severity"] == "error").map(|it| &it["rule"]).collect();
    assert_eq!(errors, ["unknown-field"; 4], "{findings:#?}");
}

#[test]
fn a_schema_comes_from_the_nearest_source() {
    let repo = Repo::new();
    repo.write("app/till.yaml", TILL).write("crds/tills.json", definition(4));
    repo.write("plimsoll.toml", "[[target]]\npaths = ['app']\n");
    let check = repo.check(&["app"]).passing();
    assert_eq!(check.report["summary"]["unvalidatedObjects"], 1);
    assert_has(&check.stderr, &["no schema for shop.example.com/v1 Till (1 object)"]);
    assert_has(&repo.run(&["check", "app"]).exits(0).stdout, &["1 object without a schema"]);

    let arguments = ["app", "--schemas=crds", "other", "--onto=cluster"];
    assert_limit(&repo.check(&arguments[..2]), 4);
    repo.write("other/tills.json", definition(3));
    assert_limit(&repo.check(&arguments[..3]), 3);
    repo.write("cluster/tills.json", definition(2));
    assert_limit(&repo.check(&arguments), 2);
    repo.write("app/tills.json", definition(1));
    assert_limit(&repo.check(&arguments), 1);
}

#[test]
fn old_releases_do_not_hide_the_definition_of_another_set() {
    let repo = Repo::new();
    repo.write("plimsoll.toml", "[[target]]\npaths = ['operator']\n");
    repo.write("samples/till.yaml", TILL).write("operator/tills.json", definition(9));
    repo.write("releases/1.json", definition(1));
    assert_limit(&repo.check(&["samples", "releases", "operator"]), 1);
    repo.write("releases/2.json", definition(2));
    repo.check(&["samples", "releases", "operator"]).passing();
}

#[test]
fn a_catalog_gives_the_versions_that_it_has() {
    let repo = Repo::new();
    repo.write("app/till.yaml", TILL).write("plimsoll.toml", "schemas = ['catalog']\n");
    repo.write("catalog/shop.example.com/till_v1.json", schema(5).to_string());
    assert_limit(&repo.check(&["app"]), 5);

    repo.write("app/newer.yaml", TILL.replace("/v1", "/v2").replace("name: a", "name: b"));
    let check = repo.check(&["app"]).passing();
    assert_eq!(
        (said(&check).len(), &check.report["summary"]["unvalidatedObjects"]),
        (1, &json!(1))
    );
}

#[test]
fn schemas_that_cannot_be_used_are_an_error() {
    let repo = Repo::new();
    repo.write("app/till.yaml", TILL).write("broken/shop.example.com/till_v1.json", "[1]");
    repo.check(&["app", "--schemas=absent"]).fails_with("cannot be read");
    repo.check(&["app", "--schemas=app"]).fails_with("holds no CustomResourceDefinition");
    repo.check(&["app", "--schemas=broken"]).fails_with("is not a JSON schema");
}

#[test]
fn a_secret_is_judged_without_showing_its_values() {
    let repo = Repo::new();
    let secret = |name, fields: &str| {
        format!("apiVersion: v1\nkind: Secret\nmetadata: {{name: {name}}}\n{fields}\n---\n")
    };
    let of_size = |bytes| format!("data: {{a: aGk=}}\nstringData: {{b: {}}}", "x".repeat(bytes));
    let secrets = [
        secret("plain", "data: {password: correct-horse}"),
        secret("full", &of_size((1 << 20) - 2)),
        secret("over", &of_size((1 << 20) - 1)),
    ];
    repo.write("app.yaml", secrets.concat());
    assert_eq!(
        repo.check(&[]).found(),
        ["invalid-value Secret/over", "invalid-value Secret/plain"]
    );
    let report = repo.run(&["check"]).exits(1).stdout;
    assert_has(&report, &["is not base64", "takes more than 1 MiB"]);
    assert!(!report.contains("horse") && !report.contains("xxx"), "{report}");
}

#[test]
fn what_only_fails_later_is_a_warning_that_says_so() {
    let check = Check::in_folder(
        &project("policies/workloads/cases/invalid-name/refused-later"),
        &["--rule=invalid-name"],
    );
    let finding = &check.report["findings"][0];
    assert_eq!(finding["severity"], "warning");
    assert_has(finding["message"].as_str().unwrap(), &["and then refuses its claims"]);
}
