//! install-order, against what Helm 3 and Helm 4 make of the same charts on a real server.

use std::process::Command;

use crate::support::apiserver::ApiServer;
use crate::support::{Ran, Repo};

// `ID` keeps the scenarios apart on one server.
const CRD: &str = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\n\
    metadata: {name: tills.ID.example.com, annotations: {HOOK}}\n\
    spec: {group: ID.example.com, scope: Namespaced, names: {kind: Till, plural: tills}, \
    versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}";
const TILL: &str =
    "apiVersion: ID.example.com/v1\nkind: Till\nmetadata: {name: a, annotations: {HOOK}}";
const NAMESPACE: &str =
    "apiVersion: v1\nkind: Namespace\nmetadata: {name: ID, annotations: {HOOK}}";
const IN_NAMESPACE: &str =
    "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, namespace: ID, annotations: {HOOK}}";
const FILLER: &str = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ID}";

#[derive(Clone, Copy, Debug)]
enum Part {
    Crds,
    Ordinary,
    PreInstall(i32),
    PostInstall,
}
use Part::{Crds, Ordinary, PostInstall, PreInstall};

type Chart = &'static [(Part, &'static str)];

/// The version that is installed first, if any, the chart, and words of Helm's refusal.
const SCENARIOS: [(Option<Chart>, Chart, Option<&str>); 11] = [
    (None, &[(Crds, CRD), (Ordinary, TILL)], None),
    (None, &[(Ordinary, CRD), (Ordinary, TILL)], Some("no matches for kind")),
    (None, &[(PreInstall(-1), CRD), (Ordinary, TILL)], Some("no matches for kind")),
    (None, &[(Ordinary, CRD), (PreInstall(0), TILL)], Some("no matches for kind")),
    (None, &[(Crds, CRD), (PreInstall(0), TILL)], None),
    (None, &[(Ordinary, NAMESPACE), (Ordinary, IN_NAMESPACE)], None),
    (None, &[(Ordinary, NAMESPACE), (PreInstall(0), IN_NAMESPACE)], Some("not found")),
    (None, &[(PreInstall(-1), NAMESPACE), (PreInstall(0), IN_NAMESPACE)], None),
    (None, &[(Ordinary, NAMESPACE), (PostInstall, IN_NAMESPACE)], None),
    (Some(&[]), &[(Crds, CRD), (Ordinary, TILL)], Some("no matches for kind")),
    (Some(&[(Crds, CRD)]), &[(Crds, CRD), (Ordinary, TILL)], None),
];

fn write_chart(repo: &Repo, folder: &str, id: &str, chart: Chart) {
    repo.write(&format!("{folder}/Chart.yaml"), "apiVersion: v2\nname: till\nversion: 1.0.0\n");
    for (index, (part, text)) in chart.iter().chain(&[(Ordinary, FILLER)]).enumerate() {
        let (place, hook) = match part {
            Crds => ("crds", String::new()),
            Ordinary => ("templates", String::new()),
            PreInstall(weight) => {
                ("templates", format!("helm.sh/hook: pre-install, helm.sh/hook-weight: '{weight}'"))
            }
            PostInstall => ("templates", "helm.sh/hook: post-install".into()),
        };
        let text = text.replace("ID", id).replace("HOOK", &hook);
        repo.write(&format!("{folder}/{place}/{index}.yaml"), text);
    }
}

#[test]
#[ignore = "needs kube-apiserver, etcd, kubectl, helm and Helm 3"]
fn an_error_is_just_what_helm_refuses() {
    let server = ApiServer::start();
    let programs = [std::env::var("HELM3").unwrap(), "helm".into()];
    for (number, (before, chart, refusal)) in SCENARIOS.into_iter().enumerate() {
        for (version, program) in (3..).zip(&programs) {
            let (repo, id) = (Repo::new(), format!("case{number}-helm{version}"));
            let helm = |action: &str, folder: &str| {
                let mut helm = Command::new(program);
                helm.args([action, &id, folder, "--kubeconfig", &server.kubeconfig("admin")]);
                Ran::of(helm.current_dir(repo.path("")).env("HOME", repo.path("")))
            };
            write_chart(&repo, "new", &id, chart);
            let mut arguments = vec!["new", "--rule=install-order"];
            if let Some(before) = before {
                write_chart(&repo, "old", &id, before);
                helm("install", "old").exits(0);
                arguments.push("--upgrade-from=old");
            }
            let ran = helm(if before.is_some() { "upgrade" } else { "install" }, "new");
            let agrees = refusal.map_or(ran.status == 0, |words| ran.stderr.contains(words));
            assert!(agrees, "{id}: {ran:?}");

            let report = repo.check(&arguments).passing().report;
            let findings = report["findings"].as_array().unwrap();
            let severities: Vec<_> = findings.iter().map(|it| &it["severity"]).collect();
            assert_eq!(severities, Vec::from_iter(refusal.map(|_| "error")), "{id}: {findings:?}");
        }
    }
}
