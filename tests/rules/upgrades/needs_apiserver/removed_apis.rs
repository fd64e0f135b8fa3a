//! removed-api, against a server with every API that it has switched on.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::Repo;
use crate::support::apiserver::ApiServer;

/// An `apiVersion` and a kind.
type Api = (String, String);

fn former_apis() -> BTreeSet<Api> {
    let lines = include_str!("../../../data/former-apis.txt").lines().skip(1);
    let apis = lines.flat_map(|line| {
        let (api_version, kinds) = line.split_once(' ').unwrap();
        kinds.split(' ').map(move |kind| (api_version.into(), kind.into()))
    });
    apis.collect()
}

fn served_apis(server: &ApiServer) -> BTreeSet<Api> {
    let mut apis = BTreeSet::new();
    for api_version in server.kubectl("api-versions").lines().filter(|it| *it != "v1") {
        let list = server.kubectl(&format!("get --raw /apis/{api_version}"));
        let list: Value = serde_json::from_str(&list).unwrap();
        for resource in list["resources"].as_array().unwrap() {
            if !resource["name"].as_str().unwrap().contains('/') {
                apis.insert((api_version.into(), resource["kind"].as_str().unwrap().into()));
            }
        }
    }
    apis
}

#[test]
#[ignore = "needs kube-apiserver"]
fn the_rule_reports_the_versions_that_the_server_lacks() {
    let server = ApiServer::start_with(&[
        "--runtime-config=api/all=true",
        "--feature-gates=AllAlpha=true,AllBeta=true",
    ]);
    let served = served_apis(&server);
    let apis = &former_apis() | &served;
    let manifests = String::from_iter(apis.iter().map(|(api_version, kind)| {
        format!("---\napiVersion: {api_version}\nkind: {kind}\nmetadata: {{name: a}}\n")
    }));

    let dry_run = server.try_kubectl("create --dry-run=server --validate=false -f -", &manifests);
    let said = String::from_utf8(dry_run.stderr).unwrap();
    let is_unknown = |(api_version, kind): &Api| {
        said.contains(&format!("no matches for kind \"{kind}\" in version \"{api_version}\""))
    };
    let unknown: BTreeSet<_> = apis.into_iter().filter(is_unknown).collect();
    assert!(unknown.contains(&("batch/v1beta1".into(), "CronJob".into())), "{said}");

    let repo = Repo::new();
    repo.write("apis.yaml", manifests);
    let kubeconfig = server.kubeconfig("admin");
    let flags = ["apis.yaml", "--rule=removed-api", "--cluster", "--kubeconfig", &kubeconfig];
    let check = repo.check(&flags).passing();
    let mut reported = BTreeSet::new();
    for finding in check.report["findings"].as_array().unwrap() {
        let text = |pointer| finding.pointer(pointer).unwrap().as_str().unwrap().to_owned();
        let (kind, help) = (text("/object/kind"), text("/help"));
        if let Some(successor) = help.strip_prefix("use `").and_then(|it| it.split('`').next()) {
            assert!(served.contains(&(successor.into(), kind.clone())), "{kind}: {help}");
        }
        reported.insert((text("/object/apiVersion"), kind));
    }
    assert_eq!(&reported ^ &unknown, BTreeSet::new(), "the rule and the server disagree");
}
