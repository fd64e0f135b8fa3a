//! The rules of a CRD, on creating a resource and on updating one.

use crate::support::Repo;
use crate::support::apiserver::ApiServer;

const DEFINITION: &str = include_str!("../../data/cel/definition.yaml");
const STORED: &str = "class: a, size: 7, zones: [a, b], lanes: [{name: a, width: 5}, {name: b}]";

#[rustfmt::skip]
const SPECS: &[&str] = &[
    "", "least: 4", "least: 4, most: 4", "namespace: none", "namespace: shop", "x-ray: false", "x-ray: true",
    "note: null", "note: a", "note: a, needed: 1", "share: 2", "share: 2.5", "every: 30s", "every: 1h", "every: 2d",
    "from: '1999-01-01T00:00:00Z'", "from: '2024-01-01T00:00:00Z'", "key: aGk=", "key: aA==", "port: 0", "port: ''",
    "port: web", "class: a", "class: b", "size: 4", "size: 6", "size: 7", "zones: [b, a]", "zones: [a]",
    "prices: {a: 1, b: 0}", "prices: {a: 1}", "lanes: [{name: b}, {name: a, width: 5}]", "lanes: [{name: a}]",
    "lanes: [{name: c, width: 1}]",
];

fn till(name: &str, spec: &str) -> String {
    format!(
        "---\n{{apiVersion: example.com/v1, kind: Till, metadata: {{name: {name}, namespace: default}}, spec: {{{spec}}}}}\n"
    )
}

pub fn compare(server: &ApiServer) {
    server.apply(DEFINITION);
    server.kubectl("wait --for=condition=established crd/tills.example.com");
    let tills = |stem: &str| {
        Vec::from_iter(SPECS.iter().enumerate().map(|(at, it)| (format!("{stem}-{at}"), *it)))
    };
    let (old, new) = (tills("old"), [tills("new"), vec![("new-x".into(), "")]].concat());
    server.apply(&String::from_iter(old.iter().map(|(name, _)| till(name, STORED))));

    let repo = Repo::new();
    let manifests = String::from_iter(old.iter().chain(&new).map(|(name, spec)| till(name, spec)));
    repo.write("tills.yaml", &manifests);
    let check = repo.check(&[
        "tills.yaml",
        "--rule=invalid-value",
        "--cluster",
        "--kubeconfig",
        &server.kubeconfig("admin"),
    ]);
    let check = check.passing();

    let said = server.try_kubectl("apply --dry-run=server -f -", &manifests).stderr;
    let said = String::from_utf8(said).unwrap();
    let refused = said.split("\" is invalid").filter_map(|it| Some(it.rsplit_once(" \"")?.1));
    let mut refused = Vec::from_iter(
        refused.filter(|it| it.len() < 8).map(|name| format!("invalid-value Till/{name}")),
    );
    refused.sort();
    assert!(refused.len() > 20, "{said}");
    assert_eq!(check.found(), refused);
    assert_eq!(check.report["summary"]["unevaluatedPolicies"], 0);
}
