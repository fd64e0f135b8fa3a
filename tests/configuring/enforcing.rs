use super::{PROD_REGISTRIES, RULE, fleet, namespace, pod, reported};
use crate::support::{Check, Repo, assert_has};

fn enforcing(repo: &Repo, file: &str, flags: &[&str]) -> Check {
    let central = Repo::new();
    let flag =
        format!("--enforce={}", central.write("enforce.toml", file).path("enforce.toml").display());
    let mut check = repo.check(&[&[&*flag], flags].concat());
    // Findings of enforced rules fail the check whatever --fail-on says.
    check.status &= !1;
    check
}

#[test]
fn a_repository_cannot_narrow_an_enforced_rule_and_doubt_keeps_its_severity() {
    let repo = fleet();
    for own in [
        "",
        "rules.prod-registries.match.names = ['none']",
        "rules.prod-registries = { from = 'duplicate-env' }",
        "rules.disallowed-registry = { severity = 'off', settings.registries = ['docker.io'] }",
        "namespace = 'sandbox-1'",
        "[[waiver]]\nrule = 'prod-registries'\nlabels = '!none'\nreason = 'We must.'",
    ] {
        let check = enforcing(repo.write("plimsoll.toml", own), PROD_REGISTRIES, &[]);
        assert_eq!(reported(&check, "prod-registries"), "till stray bare", "{own}");
        assert_eq!(check.notices().concat().contains("does not narrow it"), own.contains("match"));
    }
}

#[test]
fn nor_by_relabelling_its_namespace_or_renaming_its_targets() {
    let repo = Repo::new();
    repo.write("prod/app.yaml", pod("name: till, namespace: shop") + &namespace("shop", "dev"));
    repo.write("live.txt", namespace("shop", "prod"));
    assert_eq!(
        reported(
            &enforcing(&repo, PROD_REGISTRIES, &["prod", "--onto=live.txt"]),
            "prod-registries"
        ),
        "till"
    );

    repo.write("dev/app.yaml", pod("name: toy"));
    let target =
        |name: &str, path: &str| format!("[[target]]\nname = '{name}'\npaths = ['{path}']\n");
    let rule = format!("rules.{RULE} = {{ severity = 'error', match.targets = ['prod'] }}\n");
    let central = rule.clone() + &target("prod", "prod") + &target("dev", "dev");
    repo.write("plimsoll.toml", target("other", "prod") + &target("dev", "dev"));
    assert_eq!(reported(&enforcing(&repo, &central, &[]), RULE), "till");
    assert_eq!(reported(&enforcing(&repo, &rule, &[]), RULE), "toy till");
}

#[test]
fn a_baseline_says_how_many_enforced_findings_it_leaves_out() {
    let check = enforcing(&fleet(), PROD_REGISTRIES, &["--write-baseline=known.json"]);
    assert_has(&check.notices().concat(), &["leaves out 3 enforced findings"]);
}
