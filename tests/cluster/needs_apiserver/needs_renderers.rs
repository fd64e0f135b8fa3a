//! A chart is rendered with what the cluster serves and holds.

use super::Visit;
use crate::support::apiserver::ApiServer;
use crate::support::config_map;

#[test]
#[ignore = "needs kube-apiserver and helm"]
fn a_chart_gets_the_clusters_version_apis_and_installed_release() {
    let server = ApiServer::start();
    server.apply(
        "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, \
         metadata: {name: shelves.example.com}, spec: {group: example.com, scope: Namespaced, \
         names: {kind: Shelf, plural: shelves}, versions: [{name: v1, served: true, storage: true, \
         schema: {openAPIV3Schema: {type: object}}}]}}",
    );
    server.kubectl("wait --for=condition=Established crd/shelves.example.com");
    let version: serde_json::Value =
        serde_json::from_str(&server.kubectl("get --raw /version")).unwrap();
    let version = version["gitVersion"].as_str().unwrap().split(['-', '+']).next().unwrap();

    let admin = Visit::new(&server, "admin");
    let chart =
        format!("apiVersion: v2\nname: app\nversion: 1.0.0\nkubeVersion: '>={version}-0'\n");
    let faulty = |condition: &str, name: &str| {
        format!(
            "{{{{ if {condition} }}}}\n---\n{}data: {{a: 1}}\n{{{{ end }}}}\n",
            config_map(name)
        )
    };
    let templates = faulty(".Capabilities.APIVersions.Has \"example.com/v1/Shelf\"", "served")
        + &faulty(".Capabilities.APIVersions.Has \"example.com/v2\"", "not-served")
        + &faulty(".Release.IsUpgrade", "upgraded");
    admin.repo.write("app/Chart.yaml", chart).write("app/templates/a.yaml", templates);
    let found = || {
        admin.snapshot("");
        admin
            .check_both_ways("app", "--release-name shop --rule non-string-value")
            .passing()
            .found()
    };
    assert_eq!(found(), ["non-string-value ConfigMap/served"]);

    server.apply(&(config_map("served") + "  annotations: {meta.helm.sh/release-name: shop}"));
    assert_eq!(
        found(),
        ["non-string-value ConfigMap/served", "non-string-value ConfigMap/upgraded"]
    );
}
