//! Whole-set rules are linear. Fuel shows it without a clock.

mod needs_linters;

use serde_json::json;

use crate::support::Repo;

fn deployment(name: &str, namespace: Option<&str>) -> String {
    let container =
        json!({"name": "a", "image": "a:1", "envFrom": [{"secretRef": {"name": name}}]});
    let labels = json!({"app": "till"});
    let template = json!({"metadata": {"labels": labels}, "spec": {"containers": [container]}});
    let spec = json!({"selector": {"matchLabels": labels}, "template": template});
    let metadata = json!({"name": name, "namespace": namespace});
    json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec})
        .to_string()
}

#[test]
fn thousands_of_externals_namespaces_and_unplaced_workloads_fit_the_default_fuel() {
    let tenant = |number: usize| {
        let name = format!("tenant-{number}");
        let metadata = json!({"name": "till", "namespace": name});
        let spec = json!({"selector": {"app": "till"}, "ports": [{"port": 80}]});
        [
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})
                .to_string(),
            json!({"apiVersion": "v1", "kind": "Service", "metadata": metadata, "spec": spec})
                .to_string(),
            deployment("till", Some(&name)),
            deployment(&format!("stray-{number}"), None),
        ]
    };
    let documents = (0..2000).flat_map(tenant).map(|text| format!("---\n{text}\n"));
    let external: Vec<_> = (0..3000).map(|number| format!("Secret/team-{number}/key-*")).collect();
    let repo = Repo::new();
    repo.write("all.yaml", documents.collect::<String>());
    repo.write("plimsoll.toml", format!("external = {}", json!(external)));
    assert_eq!(repo.check(&[]).passing().report["summary"]["objects"], 8000);
}
