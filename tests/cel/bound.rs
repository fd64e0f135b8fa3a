//! What a bound policy gives where the cases of `admission-denied` cannot show it.

use serde_json::{Value, json};

use super::{DEPLOYMENT, binding, demanding, documents, policy};
use crate::support::{Check, Repo, assert_has};

fn check(spec: Value, manifests: &str) -> Check {
    let repo = Repo::new();
    repo.write("policy.yaml", documents(&[policy("house", spec), binding("house")]));
    repo.write("app.yaml", manifests).check(&["--rule=admission-denied"])
}

#[test]
fn what_only_the_server_knows_is_named_and_fails_nothing() {
    let secret = "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {key: hunter2}}";
    let unsettled = DEPLOYMENT.replace("replicas: 1", "replicas: ${REPLICAS}");
    for (expression, manifests, why) in [
        ("request.userInfo.username == 'ci'", DEPLOYMENT, "who sends the request"),
        ("request.userInfo.username == 'ci' || object.absent", DEPLOYMENT, "who sends the request"),
        (
            "authorizer.group('').resource('pods').check('get').allowed()",
            DEPLOYMENT,
            "the authorizer",
        ),
        (
            "namespaceObject.metadata.labels.tier == 'a'",
            DEPLOYMENT,
            "Namespace that is not in the input",
        ),
        ("size(object.data.key) > 20", secret, "a Secret's value"),
        ("object.kind == 'Pod' || object.spec.replicas > 1", &unsettled, "filled in later"),
        ("object.metadata.name.isFromTheFuture()", DEPLOYMENT, "no function `isFromTheFuture`"),
    ] {
        let check = check(demanding(expression), manifests);
        check.clean();
        assert_has(
            &check.notices().concat(),
            &["ValidatingAdmissionPolicy house was not evaluated", why],
        );
        assert_eq!(check.report["summary"]["unevaluatedPolicies"], 1, "{expression}");
    }
}

#[test]
fn what_is_unknown_does_not_count_where_the_rest_decides() {
    let passing =
        check(demanding("request.userInfo.username == 'ci' || object.kind != ''"), DEPLOYMENT);
    passing.clean();
    assert_eq!(passing.notices(), [""; 0]);
    let failing =
        check(demanding("request.userInfo.username == 'ci' && object.kind == ''"), DEPLOYMENT);
    assert_eq!(failing.found(), ["admission-denied Deployment/till"]);
}

#[test]
fn an_expression_that_explodes_leaves_the_check_incomplete_and_is_named() {
    let loops = "lists.range(999).all(a, lists.range(999).all(b, lists.range(999).all(c, true)))";
    check(demanding(loops), DEPLOYMENT).fails_with("ValidatingAdmissionPolicy house");

    let doubling = (1..40).map(|n| json!({"name": format!("v{n}"), "expression": format!("variables.v{0} + variables.v{0}", n - 1)}));
    let variables =
        Vec::from_iter([json!({"name": "v0", "expression": "'text'"})].into_iter().chain(doubling));
    let spec =
        json!({"variables": variables, "validations": [{"expression": "variables.v39 != ''"}]});
    check(spec, DEPLOYMENT).fails_with("ValidatingAdmissionPolicy house");
}

#[test]
fn the_module_is_not_loaded_without_an_expression() {
    let repo = Repo::new();
    let runs = || repo.check(&[]).passing().stderr.contains("expressions used");
    repo.write("app.yaml", DEPLOYMENT)
        .write("crd.yaml", include_str!("../data/cel/definition.yaml"));
    repo.write("policy.yaml", documents(&[policy("house", demanding("true"))]));
    assert!(!runs());

    repo.write(
        "till.yaml",
        "{apiVersion: example.com/v1, kind: Till, metadata: {name: a}, spec: {least: 9}}",
    );
    assert!(runs());
    assert_eq!(repo.check(&[]).findings("invalid-value"), ["till.yaml:1"]);
    repo.write("plimsoll.toml", "[rules.invalid-value]\nseverity = 'off'");
    assert!(!runs());
}
