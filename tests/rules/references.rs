//! The rules about references and selectors, on inputs of kinds that other checkers got wrong.

mod needs_renderers;
mod needs_shared;

use crate::support::{Check, Repo, assert_has, project};

const OPERATOR: &str = include_str!("../data/operator.yaml");

fn reported(file: &str, flags: &[&str]) -> Check {
    let flags = [&[file, "--complete"], flags].concat();
    Check::in_folder(&project("tests/data/reported"), &flags).passing()
}

/// What is above a note, each as "rule name:line".
fn faults(check: &Check) -> Vec<String> {
    let findings = check.report["findings"].as_array().unwrap().iter();
    let describe = |it: &serde_json::Value| {
        let [rule, name] = [&it["rule"], &it["object"]["name"]].map(|it| it.as_str().unwrap());
        format!("{rule} {name}:{}", it["location"]["line"])
    };
    findings.filter(|finding| finding["severity"] != "note").map(describe).collect()
}

#[test]
fn each_file_has_only_its_own_faults() {
    for (file, expected) in [
        ("17-omitted-namespace.yaml", &[][..]),
        ("20-selector-semantics.yaml", &["budget-blocks-eviction by-expression:58"]),
        ("21-empty-selector-scope.yaml", &[]),
        ("22-named-ports.yaml", &["missing-backend ticketing:53"]),
        ("26-controller-added-label.yaml", &["service-selects-nothing logbook-sixth:53"]),
        ("27-custom-workload.yaml", &["pod-security regatta:22"]),
        (
            "28-config-references.yaml",
            &["missing-config navigator:27", "missing-config navigator:32"],
        ),
        ("30-ingress-action-backend.yaml", &["missing-backend lock-gate:23"]),
    ] {
        assert_eq!(faults(&reported(file, &[])), expected, "{file}");
    }
}

#[test]
fn an_omitted_namespace_is_the_one_given() {
    let file = "17-omitted-namespace.yaml";
    assert_eq!(faults(&reported(file, &["-n=wharf"])), [""; 0]);
    let elsewhere = reported(file, &["-n=inland", "--rule=service-selects-nothing"]);
    assert_eq!(faults(&elsewhere), ["service-selects-nothing pilot:25"]);
    let related = &elsewhere.report["findings"][0]["related"][0]["object"];
    assert_eq!([&related["kind"], &related["namespace"]], ["Deployment", "wharf"]);
}

#[test]
fn a_selector_covers_what_it_matches_in_its_own_namespace() {
    let budgets = reported("20-selector-semantics.yaml", &["--rule=no-disruption-budget"]);
    assert_eq!(budgets.found(), ["no-disruption-budget Deployment/trolley"]);
    let policies = reported("21-empty-selector-scope.yaml", &["--rule=no-network-policy"]);
    assert_eq!(policies.found(), ["no-network-policy Deployment/warehouse"]);
}

#[test]
fn an_old_style_backend_in_a_v1_ingress_fails_no_module() {
    let repo = Repo::new();
    repo.write(
        "ingress.yaml",
        "{apiVersion: networking.k8s.io/v1, kind: Ingress, metadata: {name: till}, spec: {rules: [
           {http: {paths: [{path: /, backend: {serviceName: till, servicePort: 80}}]}}]}}",
    );
    assert_eq!(repo.check(&["--complete"]).passing().findings("missing-backend").len(), 1);
}

#[test]
fn a_service_that_the_releases_operator_may_create_is_not_certainly_missing() {
    let severity = |resource: &str, flags: &[&str]| {
        let repo = Repo::new();
        repo.write("operator.yaml", OPERATOR.replace("RESOURCE", resource));
        let check = repo.check(&[&["--rule=missing-backend"], flags].concat()).passing();
        check.report["findings"][0]["severity"].clone()
    };
    assert_eq!(severity("services", &[]), "warning");
    assert_eq!(severity("services", &["--complete"]), "error");
    assert_eq!(severity("leases", &[]), "error");
}

#[test]
fn a_cluster_cannot_show_a_secret_that_the_release_will_generate() {
    let other = "{apiVersion: v1, kind: Secret, metadata: {name: other, namespace: shop}}\n---\n";
    let severity = |resource: &str, is_installed: bool| {
        let (repo, release) = (Repo::new(), OPERATOR.replace("RESOURCE", resource));
        repo.write("operator.yaml", &release);
        repo.write(
            "cluster.yaml",
            format!("---\n{other}{}", if is_installed { &release } else { "" }),
        );
        let flags = ["operator.yaml", "--onto=cluster.yaml", "--rule=missing-config"];
        repo.check(&flags).passing().report["findings"][0]["severity"].clone()
    };
    assert!(severity("secrets", false).is_null());
    assert_eq!(severity("secrets", true), "warning");
    assert_eq!(severity("leases", false), "error");
}

#[test]
fn a_row_with_a_malformed_field_is_refused_at_its_line() {
    let repo = Repo::with(&["till.yaml"]);
    repo.write(
        "plimsoll.toml",
        "[[rules.missing-reference.settings.references]]\nkind = 'Backup'\nfield = 'spec.secret'\ntarget = 'Secret'\n",
    );
    assert_has(&repo.run(&["check"]).exits(2).stderr, &["plimsoll.toml:3", "missing-reference"]);
}

#[test]
fn an_add_ons_module_is_compiled_only_for_its_kinds() {
    let module = project("host/builtin/monitoring.wasm");
    let compiled_modules = |manifests: &str| {
        let repo = Repo::new();
        repo.write("app.yaml", manifests);
        let mut command = repo.command();
        Check::of(
            command.env("PLIMSOLL_CACHE_DIR", repo.path(".cache")),
            &["app.yaml", "--no-builtin", "-p", module.to_str().unwrap()],
            "",
        )
        .passing();
        let files =
            ignore::WalkBuilder::new(repo.path("")).standard_filters(false).build().flatten();
        files.filter(|it| it.path().extension().is_some_and(|it| it == "code")).count()
    };
    assert_eq!(compiled_modules("{apiVersion: v1, kind: Service, metadata: {name: till}}"), 0);
    let monitor =
        "{apiVersion: monitoring.coreos.com/v1, kind: PodMonitor, metadata: {name: till}}";
    assert_eq!(compiled_modules(monitor), 1);
}
