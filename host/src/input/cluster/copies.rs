//! Finds the objects that only repeat another's pod template, so that a fault is reported once.

use std::collections::{HashMap, HashSet};

use plimsoll_abi::indexed::Json;
use plimsoll_abi::kinds;
use plimsoll_manifests::Object;

/// The server does not refuse owners that form a loop.
const MAX_GENERATIONS: usize = 8;

/// Says of each object whether it is a copy.
pub fn find(objects: &[Object], is_workload: impl Fn(&str, &str) -> bool) -> Vec<bool> {
    let by_uid: HashMap<&str, &Object> =
        objects.iter().filter_map(|object| Some((uid(object)?, object))).collect();
    let owner = |object: &Object| by_uid.get(controller(object)?).copied();
    let holds_template = |object: &Object| is_workload(object.group(), object.kind());

    let is_stamped_out = |object: &Object| {
        // Knative puts other objects between its Service and the Deployment.
        let ancestors = std::iter::successors(owner(object), |it| owner(it));
        owner(object).is_some_and(|owner| stamps_out(owner, object))
            || (ancestors.take(MAX_GENERATIONS))
                .any(|it| !kinds::is_built_in_group(it.group()) && holds_template(it))
    };
    let mut pod_shapes = HashSet::new();
    let is_copy = |object| {
        holds_template(object)
            && (is_stamped_out(object)
                || replica_shape(object).is_some_and(|shape| !pod_shapes.insert(shape)))
    };
    objects.iter().map(is_copy).collect()
}

/// An operator's Deployment or a driver Pod may own workloads that have nothing of its template.
fn stamps_out(owner: &Object, object: &Object) -> bool {
    kinds::is_built_in_group(owner.group())
        && matches!(
            (owner.kind(), object.kind()),
            ("Deployment", "ReplicaSet")
                | ("CronJob", "Job")
                | ("DaemonSet" | "Job" | "ReplicaSet" | "ReplicationController", "Pod")
                | ("StatefulSet", "Pod")
        )
}

/// What the replicas of one controller have in common: their spec, less their names and nodes.
fn replica_shape(pod: &Object) -> Option<(&str, String)> {
    let owner = controller(pod).filter(|_| (pod.group(), pod.kind()) == ("", "Pod"))?;
    let spec = pod.json().get("spec");
    let shared: Vec<_> =
        spec.map().iter().filter(|(key, _)| !matches!(*key, "hostname" | "nodeName")).collect();
    let token_volume = (spec.get("volumes").array().iter())
        .filter_map(|volume| volume.get("name").as_str())
        .find(|name| name.starts_with("kube-api-access-"));
    let text = serde_json::to_string(&shared).ok()?;
    let own_names = pod.name().into_iter().chain(token_volume);
    Some((owner, own_names.fold(text, |text, name| text.replace(name, ""))))
}

fn uid(object: &Object) -> Option<&str> {
    object.json().get("metadata").get("uid").as_str()
}

/// The uid of the owner that manages an object.
fn controller(object: &Object) -> Option<&str> {
    let owners = object.json().get("metadata").get("ownerReferences").array();
    owners.iter().find(|owner: &Json| owner.get("controller").is_true())?.get("uid").as_str()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn object(kind: &str, name: &str, owner: &str, spec: Value) -> Object {
        let (api_version, kind) = kind.rsplit_once('/').unwrap();
        let owners = json!([{"uid": owner, "controller": true}]);
        let metadata = json!({"name": name, "uid": name, "ownerReferences": owners});
        let json =
            json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec});
        Object::from_json(&json).unwrap()
    }

    fn originals(objects: &[Object]) -> Vec<&str> {
        let is_workload = |group: &str, kind: &str| {
            kinds::POD_TEMPLATES.iter().any(|known| (known.0, known.1) == (group, kind))
        };
        let marked = objects.iter().zip(find(objects, is_workload));
        marked.filter(|(_, is_copy)| !is_copy).filter_map(|(object, _)| object.name()).collect()
    }

    #[test]
    fn only_what_is_made_from_a_template_is_a_copy() {
        let objects = [
            ("apps/v1/Deployment", "operator", ""),
            ("apps/v1/ReplicaSet", "operator-1", "operator"),
            ("v1/Pod", "operator-1-a", "operator-1"),
            ("apps/v1/Deployment", "operand", "operator"),
            ("v1/Pod", "executor", "operator-1-a"),
            ("serving.knative.dev/v1/Service", "function", ""),
            ("serving.knative.dev/v1/Revision", "revision", "function"),
            ("apps/v1/Deployment", "revision-1", "revision"),
            ("batch/v1/Job", "loop", "loop"),
        ]
        .map(|(kind, name, owner)| object(kind, name, owner, json!({})));
        assert_eq!(
            originals(&objects),
            ["operator", "operand", "executor", "function", "revision", "loop"]
        );
    }

    #[test]
    fn an_operators_pods_count_once_for_each_spec() {
        let pod = |name: &str, owner, host_network: bool| {
            let token = format!("kube-api-access-{}", name.len());
            let volumes = json!([{"name": token}, {"persistentVolumeClaim": {"claimName": name}}]);
            let spec = json!({"nodeName": token, "volumes": volumes, "hostNetwork": host_network});
            object("v1/Pod", name, owner, spec)
        };
        let pods = [
            pod("db-1", "db", false),
            pod("db-10", "db", false),
            pod("db-2", "db", true),
            pod("queue-1", "queue", false),
        ];
        assert_eq!(originals(&pods), ["db-1", "db-2", "queue-1"]);
    }
}
