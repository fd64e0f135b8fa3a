//! One of many sets is laid over only a part of the cluster, and gets the verdict of the whole.

use serde_json::json;

use super::deployment;
use crate::support::{Check, Module, Repo};

const FAR_NAMESPACES: usize = 60;

fn object(api_version: &str, kind: &str, place: &str, rest: &str) -> String {
    let (namespace, name) = place.split_once('/').unwrap();
    format!(
        "---\napiVersion: {api_version}\nkind: {kind}\nmetadata:\n  name: {name}\n  namespace: {namespace}\n{rest}\n"
    )
}

fn account(place: &str) -> String {
    object("v1", "ServiceAccount", place, "")
}

fn service(place: &str) -> String {
    let spec = "spec: {selector: {app: web}, ports: [{port: 80}]}";
    object("v1", "Service", place, spec)
}

fn ingress(place: &str, host: &str) -> String {
    let backend = "{service: {name: web, port: {number: 80}}}";
    let paths = format!("[{{path: /, pathType: Prefix, backend: {backend}}}]");
    let spec = format!("spec: {{rules: [{{host: {host}, http: {{paths: {paths}}}}}]}}");
    object("networking.k8s.io/v1", "Ingress", place, &spec)
}

fn calling(namespace: &str, address: &str) -> String {
    deployment(namespace, "caller", "default")
        + &format!("          env: [{{name: URL, value: 'http://{address}'}}]\n")
}

/// The set `own` beside a second one, over `cluster` and many namespaces that have nothing to do with it.
fn repo(own: &str, cluster: &str) -> Repo {
    let far = (0..FAR_NAMESPACES).map(|at| deployment(&format!("far{at}"), "worker", "default"));
    let repo = Repo::new();
    repo.write("plimsoll.toml", "[[target]]\neach = 'apps/*'\n")
        .write("apps/own/all.yaml", own)
        .write("apps/other/all.yaml", account("other/robot"))
        .write("cluster.yaml", far.collect::<String>() + cluster);
    repo
}

/// How many of the cluster's objects `own` was laid over.
fn seen(check: &Check) -> usize {
    let (_, rest) = check.stderr.split_once("laid apps/own over ").expect(&check.stderr);
    rest.split(' ').next().unwrap().parse().unwrap()
}

fn silent() -> Module {
    Module { answer: json!({"findings": []}), ..Module::new("silent") }
}

/// Gives the check on a part, which must have the same report as one on the whole.
fn compare(own: &str, cluster: &str) -> Check {
    compare_with(own, cluster, &[])
}

fn compare_with(own: &str, cluster: &str, flags: &[&str]) -> Check {
    let flags = [&["--onto", "cluster.yaml"], flags].concat();
    let repo = repo(own, cluster);
    repo.write("silent.wasm", silent().bytes());
    let part = repo.check(&flags);
    let whole = repo.check(&[&flags[..], &["-p", "silent.wasm"]].concat());
    assert!(seen(&part) < FAR_NAMESPACES / 2, "{}", part.stderr);
    assert!(seen(&whole) >= FAR_NAMESPACES, "{}", whole.stderr);
    assert_eq!(part.report["findings"], whole.report["findings"]);
    part
}

#[test]
fn an_ingress_meets_those_of_its_host_in_any_namespace() {
    let cluster =
        ingress("blog/web", "Shop.example.com") + &ingress("wiki/web", "wiki.example.com");
    let check = compare(&ingress("shop/web", "shop.example.com"), &cluster);
    assert_eq!(check.findings("ingress-path-conflict").len(), 1);
}

#[test]
fn a_reference_finds_the_namespace_that_it_names() {
    let check = compare(&calling("shop", "web.blog.svc:8080"), &service("blog/web"));
    assert_eq!(check.findings("unresolved-service-dns").len(), 1);
}

#[test]
fn a_policy_meets_the_callers_that_name_its_namespace() {
    let spec = "spec: {podSelector: {}, policyTypes: [Ingress]}";
    let own = object("networking.k8s.io/v1", "NetworkPolicy", "shop/closed", spec);
    let cluster = [
        own.clone(),
        deployment("shop", "web", "default"),
        service("shop/web"),
        calling("blog", "web.shop.svc:80"),
    ];
    assert_eq!(compare(&own, &cluster.concat()).findings("traffic-blocked").len(), 1);
}

#[test]
fn a_monitor_of_all_namespaces_meets_the_policies_of_its_pods() {
    let spec = "spec: {namespaceSelector: {any: true}, selector: {matchLabels: {app: web}}, podMetricsEndpoints: [{port: stats}]}";
    let own = object("monitoring.coreos.com/v1", "PodMonitor", "shop/all", spec);
    let closed = |namespace: &str| {
        let spec = "spec: {podSelector: {}, policyTypes: [Ingress]}";
        deployment(namespace, "web", "default")
            + "          ports: [{name: stats, containerPort: 9000}]\n"
            + &object("networking.k8s.io/v1", "NetworkPolicy", &format!("{namespace}/closed"), spec)
    };
    let repo = repo(&own, &(closed("blog") + &closed("wiki")));
    let check = repo.check(&["--onto", "cluster.yaml", "--rule", "traffic-blocked"]);
    assert_eq!(check.findings("traffic-blocked").len(), 1);
}

#[test]
fn a_secret_of_any_namespace_may_be_written_in_a_far_one() {
    let spec = "spec: {servers: [{hosts: ['*'], tls: {mode: SIMPLE, credentialName: edge}}]}";
    let own = object("networking.istio.io/v1", "Gateway", "shop/edge", spec);
    let cluster =
        object("cert-manager.io/v1", "Certificate", "mesh/edge", "spec: {secretName: edge}");
    assert_eq!(compare(&own, &cluster).report["summary"]["unverifiedReferences"], 0);
}

#[test]
fn a_namespace_may_be_created_by_a_far_application() {
    let spec = "spec: {destination: {namespace: '${TEAM}'}, syncPolicy: {syncOptions: [CreateNamespace=true]}}";
    let cluster = object("argoproj.io/v1alpha1", "Application", "argo/teams", spec)
        + "---\n{apiVersion: v1, kind: Namespace, metadata: {name: argo}}\n";
    let check = compare_with(&account("shop/robot"), &cluster, &["--complete"]);
    assert!(check.findings("missing-namespace").is_empty());
}

#[test]
fn a_look_up_in_all_namespaces_brings_in_its_kind() {
    let cluster = account("shop/default") + &account("blog/robot");
    let check = compare(&deployment("shop", "web", "robot"), &cluster);
    assert_eq!(check.findings("missing-service-account").len(), 1);
    assert!(check.report["findings"].to_string().contains("is in another namespace"));
}

#[test]
fn an_upgrade_removes_the_objects_of_its_release_in_any_namespace() {
    let of_release = "  annotations: {meta.helm.sh/release-name: store}";
    let [first, second] =
        ["a", "b"].map(|it| object("v1", "ConfigMap", &format!("shop/{it}"), of_release));
    let gone = object("v1", "ServiceAccount", "blog/robot", of_release);
    let check = compare(&[&*first, &second].concat(), &[first, second, gone].concat());
    assert_eq!(seen(&check), 3);
}

#[test]
fn a_set_with_a_cluster_scoped_object_gets_the_whole_cluster() {
    let role =
        "---\n{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: a}}";
    assert_eq!(seen(&repo(role, "").check(&["--onto", "cluster.yaml"])), FAR_NAMESPACES);
}

#[test]
fn a_module_that_never_has_enough_gets_the_whole_cluster() {
    let mut module = silent();
    module.description["takesVicinity"] = true.into();
    module.answer["lacks"] = json!({"namespaces": ["far7"]});
    let repo = repo(&account("shop/robot"), "");
    repo.write("asking.wasm", module.bytes());
    let check = repo.check(&["--onto", "cluster.yaml", "-p", "asking.wasm"]);
    assert_eq!(seen(&check), FAR_NAMESPACES);
}
