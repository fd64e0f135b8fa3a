//! Which requests a policy applies to, with the policies read from the cluster and from a snapshot.

use serde_json::{Value, json};

use super::enforce;
use crate::cel::{binding, demanding, documents, policy};
use crate::support::Repo;
use crate::support::apiserver::ApiServer;

const CLUSTER: &str = "
{apiVersion: v1, kind: Namespace, metadata: {name: prod, labels: {tier: prod}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: limits, namespace: prod, labels: {for: all}}, data: {most: '1'}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: old, namespace: prod}, automountServiceAccountToken: true}";

fn rules(rule: Value) -> Value {
    let mut whole = json!({"apiGroups": [""], "apiVersions": ["v1"], "operations": ["*"], "resources": ["serviceaccounts"]});
    whole.as_object_mut().unwrap().extend(rule.as_object().unwrap().clone());
    json!([whole])
}

/// Keys for a policy that denies everything, and keys for its binding.
fn scenarios() -> Vec<(Value, Value)> {
    let constraints = |it: Value| (json!({"matchConstraints": it}), json!({}));
    let by_rule = |rule: Value| constraints(json!({"resourceRules": rules(rule)}));
    let with_params = |reference: Value| {
        let validations = json!([{"expression": "int(params.data.most) > 1"}]);
        (
            json!({"paramKind": {"apiVersion": "v1", "kind": "ConfigMap"}, "validations": validations}),
            json!({"paramRef": reference}),
        )
    };
    let condition =
        |expression: &str| json!({"name": expression.len().to_string(), "expression": expression});
    let own = |keys: Value| (keys, json!({}));
    vec![
        by_rule(json!({"operations": ["CREATE"]})),
        by_rule(json!({"operations": ["UPDATE"]})),
        by_rule(json!({"resourceNames": ["new"]})),
        by_rule(json!({"resources": ["serviceaccounts/token"]})),
        by_rule(json!({"resources": ["*/*"]})),
        by_rule(json!({"apiVersions": ["v2"]})),
        by_rule(json!({"scope": "Cluster"})),
        constraints(json!({"excludeResourceRules": rules(json!({"resourceNames": ["old"]}))})),
        constraints(json!({"namespaceSelector": {"matchLabels": {"tier": "prod"}}})),
        constraints(
            json!({"namespaceSelector": {"matchExpressions": [{"key": "tier", "operator": "NotIn", "values": ["prod"]}]}}),
        ),
        (
            json!({}),
            json!({"matchResources": {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "default"}}}}),
        ),
        own(json!({"matchConditions": [condition("object.metadata.name == 'old'")]})),
        own(json!({"matchConditions": [condition("object.absent == 1")]})),
        own(json!({"matchConditions": [condition("object.absent == 1"), condition("false")]})),
        own(
            json!({"matchConditions": [condition("object.absent == 1")], "failurePolicy": "Ignore"}),
        ),
        own(
            json!({"validations": [{"expression": "object.absent == 1"}], "failurePolicy": "Ignore"}),
        ),
        own(demanding("oldObject == null || !oldObject.automountServiceAccountToken")),
        own(
            json!({"variables": [{"name": "unused", "expression": "object.absent"}, {"name": "name", "expression": "object.metadata.name"}],
            "validations": [{"expression": "variables.name == 'new'"}]}),
        ),
        with_params(json!({"name": "limits", "parameterNotFoundAction": "Allow"})),
        with_params(json!({"name": "absent", "parameterNotFoundAction": "Deny"})),
        with_params(
            json!({"selector": {"matchLabels": {"for": "all"}}, "namespace": "prod", "parameterNotFoundAction": "Allow"}),
        ),
    ]
}

pub fn compare(server: &ApiServer) {
    server.apply(CLUSTER);
    let (mut policies, mut accounts) = (Vec::new(), Vec::new());
    for (at, (of_policy, of_binding)) in scenarios().into_iter().enumerate() {
        let (name, mut spec) = (format!("scenario-{at}"), demanding("false"));
        spec.as_object_mut().unwrap().extend(of_policy.as_object().unwrap().clone());
        let (mut policy, mut binding) = (policy(&name, spec), binding(&name));
        policy["spec"]["matchConstraints"]["objectSelector"] =
            json!({"matchLabels": {"scenario": name}});
        binding["spec"].as_object_mut().unwrap().extend(of_binding.as_object().unwrap().clone());
        policies.extend([policy, binding]);
        accounts.extend([("prod", "old"), ("prod", "new"), ("default", "new")].map(|(namespace, own)| {
            json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": own, "namespace": namespace, "labels": {"scenario": name}}})
        }));
    }
    enforce(server, &documents(&policies), "after-scenarios");

    let is_denied = |account| {
        !server.try_kubectl("apply --dry-run=server -f -", &documents([account])).status.success()
    };
    let denied = accounts.iter().enumerate().filter(|(_, it)| is_denied(*it));
    let denied = Vec::from_iter(denied.map(|(at, _)| format!("accounts.yaml:{}", 2 * at + 2)));
    assert!(denied.len() > 20 && denied.len() < accounts.len() - 20);

    let (repo, kubeconfig) = (Repo::new(), server.kubeconfig("admin"));
    repo.write("accounts.yaml", documents(&accounts));
    repo.run(&["snapshot", "--kubeconfig", &kubeconfig, "-o", "cluster.json"]).exits(0);
    for cluster in [&["--cluster", "--kubeconfig", &kubeconfig][..], &["--onto", "cluster.json"]] {
        let check = repo
            .check(&[&["accounts.yaml", "--rule=admission-denied"], cluster].concat())
            .passing();
        assert_eq!(check.findings("admission-denied"), denied);
    }
}
