use serde_json::json;

use super::{PROD_REGISTRIES, RULE, fleet, namespace, pod, reported};
use crate::support::{Module, Repo, assert_has};

fn matching(repo: &Repo, table: &str, flags: &[&str]) -> String {
    repo.write(
        "plimsoll.toml",
        format!("[rules.{RULE}]\nseverity = 'error'\nmatch = {{ {table} }}"),
    );
    reported(&repo.check(&[&["--rule", RULE], flags].concat()), RULE)
}

#[test]
fn each_key_narrows_and_what_the_input_cannot_tell_is_a_warning() {
    let repo = fleet();
    for (table, expected) in [
        ("kinds = ['workloads']", "till toy stray bare"),
        ("kinds = ['Deployment', '*.apps']", ""),
        ("names = ['t*'], kinds = ['P*']", "till toy"),
        ("namespaces = ['shop']", "till bare?"),
        ("namespaces = ['*'], names = []", "till toy stray bare"),
        ("exclude-namespaces = ['sandbox-*']", "till stray bare?"),
        ("labels = 'team in (sales,books)'", "till"),
        ("labels = '!team', namespaces = ['s*']", "toy bare?"),
        ("namespace-labels = 'tier=prod'", "till stray? bare?"),
        ("namespace-labels = 'tier,kubernetes.io/metadata.name!=away'", "till toy bare?"),
        ("targets = ['*']", ""),
    ] {
        assert_eq!(matching(&repo, table, &[]), expected, "{table}");
    }
    assert_eq!(matching(&repo, "namespaces = ['shop']", &["-n", "shop"]), "till bare");
    repo.write("live.yaml", namespace("away", "dev"));
    assert_eq!(
        matching(&repo, "namespace-labels = 'tier=prod'", &["app.yaml", "--onto=live.yaml"]),
        "till bare?"
    );
}

#[test]
fn a_placeholder_leaves_open_only_the_part_that_it_stands_for() {
    let repo = Repo::new();
    let pods = [
        "a, namespace: '${X}'",
        "b, namespace: 'prod-${X}'",
        "c, namespace: 'dev-${X}', labels: {t: '${T}'}",
    ];
    repo.write("app.yaml", pods.map(|it| pod(&format!("name: {it}"))).concat());
    assert_eq!(matching(&repo, "namespaces = ['prod-*']", &[]), "a? b");
    assert_eq!(matching(&repo, "labels = 't=1'", &[]), "c?");
}

#[test]
fn targets_go_by_the_names_of_sets() {
    let repo = Repo::new();
    repo.write("envs/dev/a.yaml", pod("name: dev")).write("envs/prod/a.yaml", pod("name: prod"));
    for (glob, expected) in [("*/prod", "prod?"), ("env", "dev? prod?")] {
        let config = format!(
            "rules.{RULE}.match.targets = ['{glob}']\n[[target]]\nname = 'env'\neach = 'envs/*'"
        );
        assert_eq!(
            reported(&repo.write("plimsoll.toml", config).check(&["--rule", RULE]), RULE),
            expected
        );
    }
}

#[test]
fn one_rule_runs_twice_under_new_ids_with_their_own_settings() {
    let repo = fleet();
    let second =
        "[rules.any-hub]\nfrom = 'disallowed-registry'\nsettings.registries = ['docker.io']\n";
    let waiver = "[[waiver]]\nrule = 'prod-registries'\nobject = 'Pod/bare'\nreason = 'Old.'";
    let check = repo
        .write("plimsoll.toml", format!("{PROD_REGISTRIES}{second}{waiver}"))
        .check(&["--rule=prod-*", "--rule=any-hub"]);
    assert_eq!(check.found(), ["prod-registries Pod/stray", "prod-registries Pod/till"]);
    assert_has(
        &check.report["findings"][1]["message"].to_string(),
        &["the Namespace `away` is not in the input"],
    );
}

#[test]
fn a_whole_set_rule_still_sees_what_it_does_not_judge() {
    let user = |name: &str, account: &str| {
        pod(&format!("name: {name}"))
            .replace("spec: {", &format!("spec: {{serviceAccountName: {account}, "))
    };
    let account = "---\n{apiVersion: v1, kind: ServiceAccount, metadata: {name: there}}";
    let repo = Repo::new();
    repo.write(
        "app.yaml",
        [user("a", "there"), user("b", "gone"), user("other", "gone"), account.into()].concat(),
    );
    repo.write(
        "plimsoll.toml",
        "complete = true\nrules.missing-service-account.match.names = ['?']",
    );
    assert_eq!(
        repo.check(&["--rule=missing-service-account"]).found(),
        ["missing-service-account Pod/b"]
    );
}

#[test]
fn a_compiled_module_is_not_handed_what_its_match_leaves_out() {
    let repo = Repo::with(&["app.yaml"]);
    repo.write(
        "a.wasm",
        Module::running("wild", "unreachable").with_rule("scope", json!("object")).bytes(),
    );
    repo.write(
        "plimsoll.toml",
        "rules.wild.match.names = ['other']\nrules.tame = { from = 'wild', match.kinds = ['Pod'] }",
    );
    repo.check(&["--no-builtin", "-pa.wasm"]).clean();
}

#[test]
fn a_waiver_selects_by_label_and_never_on_a_guess() {
    let repo = fleet();
    for (keys, expected) in [
        ("labels = 'team=sales'", "toy? stray? bare?"),
        ("namespace-labels = 'tier!=prod'", "till? stray? bare?"),
        ("labels = '!team'\nobject = 'Pod/t*'", "till? stray? bare?"),
    ] {
        repo.write(
            "plimsoll.toml",
            format!("[[waiver]]\nrule = '{RULE}'\nreason = 'Known.'\n{keys}"),
        );
        assert_eq!(reported(&repo.check(&["--rule", RULE]), RULE), expected, "{keys}");
    }
}

#[test]
fn a_table_that_cannot_work_is_refused_at_its_line() {
    let repo = fleet();
    for (config, error) in [
        (
            "[rules.a]\nfrom = 'unpined-image'",
            ":2: there is no rule `unpined-image`; did you mean `unpinned-image`?",
        ),
        (
            "[rules.duplicate-env]\nfrom = 'unpinned-image'",
            ":2: there is a rule `duplicate-env` already",
        ),
        (
            "rules.a.from = 'unpinned-image'\nrules.b.from = 'a'",
            ":2: `a` is itself made from `unpinned-image`",
        ),
        ("rules.A.from = 'unpinned-image'", ":1: the rule id `A` is not valid"),
        ("[rules.unpinned-image]\nmatch.kinds = ['pods']", ":2: `pods` is not a kind"),
    ] {
        repo.write("plimsoll.toml", config).check(&[]).fails_with(error);
    }
}
