//! CEL: admission policies, the rules of CRDs, and rules in the configuration.

mod bound;
mod needs_apiserver;
mod needs_registry;
mod own_rules;

use serde_json::{Value, json};

const API: &str = "admissionregistration.k8s.io/v1";

const DEPLOYMENT: &str = "\
apiVersion: apps/v1
kind: Deployment
metadata: {name: till, namespace: shop}
spec:
  replicas: 1
  selector: {matchLabels: {app: till}}
  template:
    metadata: {labels: {app: till}}
    spec:
      containers:
        - {name: main, image: 'till:1'}
";

/// It is for every kind, unless `spec` has constraints.
fn policy(name: &str, mut spec: Value) -> Value {
    let all = ["*"];
    let rule = json!({"apiGroups": all, "apiVersions": all, "operations": all, "resources": all});
    spec["matchConstraints"].as_object().is_none().then(|| spec["matchConstraints"] = json!({}));
    spec["matchConstraints"]
        .as_object_mut()
        .unwrap()
        .entry("resourceRules")
        .or_insert(json!([rule]));
    json!({"apiVersion": API, "kind": "ValidatingAdmissionPolicy", "metadata": {"name": name}, "spec": spec})
}

fn binding(name: &str) -> Value {
    json!({"apiVersion": API, "kind": "ValidatingAdmissionPolicyBinding", "metadata": {"name": name},
        "spec": {"policyName": name, "validationActions": ["Deny"]}})
}

fn demanding(expression: &str) -> Value {
    json!({"validations": [{"expression": expression}]})
}

/// Each is on a line of its own, below a `---`.
fn documents<'a>(all: impl IntoIterator<Item = &'a Value>) -> String {
    all.into_iter().map(|it| format!("---\n{it}\n")).collect()
}
