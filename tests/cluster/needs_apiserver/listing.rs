//! Discovery and lists: what is asked for, and what is made of the replies.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::relay::Relay;
use super::{Visit, of_kind, wait_until};
use crate::cluster::deployment;
use crate::support::apiserver::ApiServer;
use crate::support::front::Request;
use crate::support::{Module, assert_has};

const CUSTOM_KINDS: &str = include_str!("../../data/cluster/custom-kinds.yaml");

/// Three small pages.
pub const MANY: usize = 26;

pub fn fill(server: &ApiServer) {
    server.apply(CUSTOM_KINDS);
    server.kubectl("wait --for=condition=Established crd --all");
    let thing = |number| {
        let metadata = json!({"name": format!("thing-{number}")});
        json!({"apiVersion": "example.com/v1beta1", "kind": "Thing", "metadata": metadata})
    };
    let mut items: Vec<_> = (0..MANY).map(thing).collect();
    items.push(
        json!({"apiVersion": "example.com/v1alpha1", "kind": "Gadget", "metadata": {"name": "g"}}),
    );
    let list = json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string();
    assert!(server.try_kubectl("create --validate=false -f -", &list).status.success());
    server.apply(&deployment("default", "web", "gone"));
    server.kubectl("autoscale deployment web --max=3");
    server.kubectl("create secret generic till --from-literal=password=open-sesame");
}

pub fn each_kind_is_listed_once_in_its_best_version(relay: &Relay) {
    let visit = Visit::new(relay.server, "relayed");
    let (snapshot, requests) =
        relay.during(|it| relay.forward(&it.with_small_pages()), || visit.snapshot(""));
    assert!(requests.iter().all(|request| request.method == "GET"));
    let version = snapshot["kubernetesVersion"].as_str().unwrap();
    assert_has(&relay.server.kubectl("get --raw /version"), &[&format!("\"v{version}.")]);
    let lines = |arguments| relay.server.kubectl(arguments).lines().count();
    assert_eq!(kinds(&snapshot).len(), lines("api-resources --verbs=list -o name"));
    for (kind, api_version, count) in [
        ("Thing", "example.com/v1", MANY),
        ("Gadget", "example.com/v1alpha1", 1),
        ("HorizontalPodAutoscaler", "autoscaling/v2", 1),
        ("ClusterRole", "rbac.authorization.k8s.io/v1", lines("get clusterroles -o name")),
        ("Deployment", "apps/v1", 1),
        ("Secret", "v1", 1),
    ] {
        let objects = of_kind(&snapshot, kind);
        assert_eq!((objects.len(), &objects[0]["apiVersion"]), (count, &json!(api_version)));
    }
    let count = |plural| requests.iter().filter(|request| request.lists(plural)).count();
    assert_eq!(["things", "componentstatuses", "events", "tokenreviews"].map(count), [3, 0, 0, 0]);
    assert!(requests.iter().all(|request| !request.path.contains("resourceVersion")));
    let secrets = requests.iter().find(|request| request.lists("secrets")).unwrap();
    assert_eq!(
        secrets.header("accept").unwrap(),
        "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"
    );
    let mut lists = kinds(&snapshot).iter().flat_map(|kind| kind["lists"].as_array().unwrap());
    assert!(lists.all(|list| list["failure"].is_null()));

    // An older server has the other form of discovery, and here sends whole Secrets too.
    let (old, _) = relay.during(|it| relay.forward(&as_plain_json(it)), || visit.snapshot(""));
    assert_eq!(kinds(&old), kinds(&snapshot));
    for kind in ["Thing", "Gadget", "HorizontalPodAutoscaler", "Secret"] {
        assert_eq!(of_kind(&old, kind), of_kind(&snapshot, kind));
    }
}

pub fn a_check_lists_only_what_its_rules_read(relay: &Relay) {
    let visit = Visit::new(relay.server, "relayed");
    let lists = |flags: &str| {
        let (checked, requests) = relay.during(|it| relay.forward(it), || visit.check(flags));
        checked.clean();
        let paths = requests.into_iter().filter_map(|it| Some(it.path.split_once('?')?.0.into()));
        paths.collect::<BTreeSet<String>>()
    };
    let workloads = lists("--rule unpinned-image -n default");
    assert_eq!(
        Vec::from_iter(workloads),
        [
            "/api/v1/namespaces",
            "/api/v1/namespaces/default/pods",
            "/api/v1/namespaces/default/replicationcontrollers",
            "/apis/apps/v1/namespaces/default/daemonsets",
            "/apis/apps/v1/namespaces/default/deployments",
            "/apis/apps/v1/namespaces/default/replicasets",
            "/apis/apps/v1/namespaces/default/statefulsets",
            "/apis/batch/v1/namespaces/default/cronjobs",
            "/apis/batch/v1/namespaces/default/jobs",
        ]
    );

    let leases = "/apis/coordination.k8s.io/v1/leases";
    let all = lists("--rule removed-api");
    assert!(all.contains("/apis/example.com/v1alpha1/gadgets") && !all.contains(leases));
    let lease = "{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: leader}}";
    visit.repo.write("lease.yaml", lease);
    assert!(lists("lease.yaml --rule removed-api").contains(leases));

    visit.repo.write("plimsoll.toml", "[limits]\nobjects = 100");
    let (large, _) = relay.during(|it| relay.forward(it), || visit.check("--allow-partial"));
    large.fails_with("the cluster holds more than 100 objects");
}

pub fn a_resource_with_a_field_named_items_is_no_list(server: &ApiServer) {
    let basket = json!({"apiVersion": "example.com/v1alpha1", "kind": "Gadget",
        "metadata": {"name": "basket"}, "items": {"apple": 1}});
    let create = "create --raw /apis/example.com/v1alpha1/gadgets -f -";
    assert!(server.try_kubectl(create, &basket.to_string()).status.success());
    let admin = Visit::new(server, "admin");
    assert_eq!(of_kind(&admin.snapshot(""), "Gadget")[0]["items"], json!({"apple": 1}));
    let audit = admin.check_both_ways("", "--rule missing-service-account --rule removed-api");
    assert_eq!(audit.passing().found(), ["missing-service-account Deployment/web"]);
}

pub fn events_are_listed_once_for_a_rule_that_names_them(relay: &Relay) {
    relay.server.apply(
        "{apiVersion: v1, kind: Event, metadata: {name: crash}, involvedObject: {namespace: default}}",
    );
    let visit = Visit::new(relay.server, "relayed");
    visit
        .repo
        .write("events.wasm", Module::new("events").with_rule("kinds", json!(["Event"])).bytes());
    let check = || visit.check("--no-builtin -p events.wasm");
    let (audit, requests) = relay.during(|it| relay.forward(it), check);
    let lists: Vec<_> = requests.iter().filter(|it| it.lists("events")).collect();
    assert!(matches!(lists[..], [only] if only.path.starts_with("/api/v1/")), "{lists:?}");
    audit.passing();
}

pub fn a_broken_api_service_is_not_taken_as_empty(relay: &Relay) {
    let break_group = |group: &str| {
        relay.server.apply(&format!(
            "{{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {{name: v1.{group}}},
              spec: {{group: {group}, version: v1, groupPriorityMinimum: 100, versionPriority: 100,
                      service: {{namespace: default, name: absent}}, insecureSkipTLSVerify: true}}}}"
        ));
        let admin = Visit::new(relay.server, "admin");
        wait_until(|| admin.snapshot("")["unavailableGroups"].to_string().contains(group));
        admin
    };
    let audit = break_group("metrics.k8s.io").check_both_ways("", "").passing();
    assert!(audit.notices()[0].contains("the API group metrics.k8s.io (unavailable)"));

    // This one serves a kind of workload.
    let admin = break_group("apps.openshift.io");
    let gap = "the API group apps.openshift.io (unavailable); this affects unpinned-image";
    admin.check_both_ways("", "--rule unpinned-image").fails_with(gap);
    admin.check_both_ways("", "--rule unpinned-image --allow-partial").clean();
    let visit = Visit::new(relay.server, "relayed");
    let old_style = |request: &Request| relay.forward(&as_plain_json(request));
    relay.during(old_style, || visit.check("--rule unpinned-image")).0.fails_with(gap);
    relay.server.kubectl("delete apiservice v1.metrics.k8s.io v1.apps.openshift.io");
}

fn as_plain_json(request: &Request) -> Request {
    request.clone().with("accept", "application/json")
}

fn kinds(snapshot: &Value) -> &[Value] {
    snapshot["kinds"].as_array().unwrap()
}
