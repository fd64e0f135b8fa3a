//! Each expression is a policy, for its own copy of an object.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::enforce;
use crate::cel::{binding, demanding, documents, policy};
use crate::support::apiserver::ApiServer;
use crate::support::{Repo, project};

const NAMESPACE: &str = "{apiVersion: v1, kind: Namespace, metadata: {name: default}}";

pub fn compare(server: &ApiServer) {
    let repo = Repo::new();
    let samples = repo.objects(&[project("tests/data/cel/objects.yaml").to_str().unwrap()]);
    let (mut sample, mut cases, mut policies, mut objects) =
        (&samples[0], Vec::new(), Vec::new(), Vec::new());
    for line in include_str!("../../data/cel/expressions.txt").lines() {
        if let Some(name) = line.strip_prefix("@ ") {
            sample = samples.iter().find(|it| it["metadata"]["name"] == name).unwrap();
        } else if !line.is_empty() && !line.starts_with('#') {
            let (name, mut object) = (format!("case-{}", cases.len()), sample.clone());
            object["metadata"]["name"] = json!(name);
            object["metadata"]["labels"]["case"] = json!(name);
            policies.extend([policy(&name, spec(line, &name)), binding(&name)]);
            objects.push(object);
            cases.push((name, line));
        }
    }
    assert!(cases.len() >= 200);
    let (policies, objects) =
        (documents(&policies), documents(&objects).replace("<redacted>", "secret"));

    enforce(server, &policies, "after-expressions");
    let said =
        String::from_utf8(server.try_kubectl("create --dry-run=server -f -", &objects).stderr)
            .unwrap();
    let of_server = said.lines().map(|line| {
        let (_, rest) = line.split_once("ValidatingAdmissionPolicy '").expect(line);
        (rest.split_once('\'').unwrap().0, verdict(rest.split_once("denied request: ").unwrap().1))
    });
    let of_server = BTreeMap::from_iter(of_server);

    repo.write("policies.yaml", policies)
        .write("objects.yaml", objects)
        .write("namespace.yaml", NAMESPACE);
    let check = repo.check(&["--rule=admission-denied"]).passing();
    assert_eq!(check.notices(), [""; 0]);
    let own = check.report["findings"].as_array().unwrap().iter().map(|it| {
        (
            it["object"]["name"].as_str().unwrap(),
            verdict(it["message"].as_str().unwrap().split_once(": ").unwrap().1),
        )
    });
    let own = BTreeMap::from_iter(own);

    let differences = cases.iter().filter_map(|(name, line)| {
        let (wanted, found) = (of_server.get(&**name), own.get(&**name));
        (wanted != found)
            .then(|| format!("{line}\n  the server: {wanted:?}\n  plimsoll: {found:?}\n"))
    });
    let differences = String::from_iter(differences);
    assert!(differences.is_empty(), "{differences}");
}

fn spec(line: &str, name: &str) -> Value {
    let mut spec = demanding(line);
    spec["validations"][0]["message"] = json!("false");
    if let Some(text) = line.strip_prefix("= ") {
        spec["validations"] = json!([{"expression": "false", "messageExpression": format!("string({text})"), "message": "no text"}]);
    }
    spec["matchConstraints"] = json!({"objectSelector": {"matchLabels": {"case": name}}});
    spec
}

/// Errors are worded differently.
fn verdict(message: &str) -> &str {
    if message.contains("resulted in error") || message.contains("` failed: ") {
        "an error"
    } else {
        message
    }
}
