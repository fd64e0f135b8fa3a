//! A policy sees the `spec` that the server stores.

use serde_json::{Value, json};

use crate::cel::documents;
use crate::support::apiserver::ApiServer;
use crate::support::{Repo, project};

const KINDS: &str = "CronJob DaemonSet Deployment Ingress NetworkPolicy PersistentVolumeClaim PodDisruptionBudget \
    ReplicaSet Service StatefulSet";

pub fn compare(server: &ApiServer) {
    let repo = Repo::new();
    let folders = ["tests/data/differential", "tests/data/cel/objects.yaml"].map(project);
    let mut objects = repo.objects(&folders.each_ref().map(|it| it.to_str().unwrap()));
    objects.retain(|it| KINDS.split(' ').any(|kind| it["kind"] == kind));
    for (at, object) in objects.iter_mut().enumerate() {
        object["metadata"] = json!({"name": format!("object-{at}"), "namespace": "default"});
    }
    let manifests = documents(&objects);
    let stored = server.try_kubectl("create --dry-run=server -o json -f -", &manifests).stdout;
    let stored = Vec::from_iter(
        serde_json::Deserializer::from_slice(&stored).into_iter::<Value>().flatten(),
    );
    assert_eq!(stored.len(), objects.len());

    let specs = stored
        .iter()
        .map(|it| (it["metadata"]["name"].as_str().unwrap().to_owned(), it["spec"].clone()));
    repo.write("stored.json", Value::Object(specs.collect()).to_string())
        .write("app/all.yaml", manifests);
    repo.write("plimsoll.toml", "[rules.stored]\ncel = 'object.spec == params[object.metadata.name]'\nsettings-file = 'stored.json'");
    repo.check(&["app", "--no-builtin"]).clean();
}
