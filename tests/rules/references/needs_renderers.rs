//! A release is evidence about its own names.

use crate::support::{Check, Repo, assert_has};

const CHART: &str = "apiVersion: v2\nname: till\nversion: 1.0.0\n";

/// A Deployment and its Service, whose names start with `prefix`.
fn application(prefix: &str, pod: &str) -> String {
    format!(
        "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: {prefix}-web\nspec:\n  \
         selector: {{matchLabels: {{app: web}}}}\n  template:\n    metadata: {{labels: {{app: web}}}}\n    \
         spec:\n      containers: [{{name: web, image: 'web:1'}}]\n      {pod}\n---\n\
         apiVersion: v1\nkind: Service\nmetadata:\n  name: {prefix}-web\n\
         spec: {{selector: {{app: web}}, ports: [{{port: 80}}]}}\n"
    )
}

fn chart(pod: &str, more: &str, values: &str) -> Repo {
    let repo = Repo::new();
    repo.write("till/Chart.yaml", CHART)
        .write("till/values.yaml", values)
        .write("till/templates/web.yaml", application("{{ .Release.Name }}", pod))
        .write("till/templates/more.yaml", more);
    repo
}

fn ingress(service: &str) -> String {
    format!(
        "apiVersion: networking.k8s.io/v1\nkind: Ingress\nmetadata: {{name: till}}\n\
         spec: {{defaultBackend: {{service: {{name: \"{service}\", port: {{number: 80}}}}}}}}\n"
    )
}

fn secret_volume(name: &str) -> String {
    format!("volumes: [{{name: login, secret: {{secretName: \"{name}\"}}}}]")
}

/// Each finding about something missing, as "severity rule".
fn missing(repo: &Repo, arguments: &[&str]) -> Vec<String> {
    graded(&repo.check(&[arguments, &["--rule=missing-*"]].concat()).passing())
}

fn graded(check: &Check) -> Vec<String> {
    let findings = check.report["findings"].as_array().unwrap().iter();
    findings
        .map(|it| [&it["severity"], &it["rule"]].map(|it| it.as_str().unwrap()).join(" "))
        .collect()
}

#[test]
#[ignore = "needs helm"]
fn a_name_built_from_the_release_is_the_charts_own() {
    let absent_service = chart("", &ingress("{{ .Release.Name }}-api"), "");
    assert_eq!(missing(&absent_service, &[]), ["error missing-backend"]);
    // A user may make an account under the name that the chart expects.
    let absent_account = chart("serviceAccountName: {{ .Release.Name }}-runner", "", "");
    assert_eq!(missing(&absent_account, &[]), ["warning missing-service-account"]);
    let spelt_out = chart("serviceAccountName: runner", "", "");
    assert_eq!(missing(&spelt_out, &[]), ["warning missing-service-account"]);
}

#[test]
#[ignore = "needs helm"]
fn a_name_from_values_stays_unverified_and_is_listed() {
    let repo = chart(&secret_volume("{{ tpl .Values.secret . }}"), "", "secret: shop-login\n");
    repo.write("literal.yaml", "secret: shop-password\n")
        .write("template.yaml", "secret: '{{ .Release.Name }}-token'\n");
    for (values, name) in [
        (None, "shop-login"),
        (Some("--values=literal.yaml"), "shop-password"),
        (Some("--values=template.yaml"), "shop-token"),
    ] {
        let flags = ["till", "--release-name=shop", "--rule=missing-config"];
        let check = repo.check(&Vec::from_iter(flags.into_iter().chain(values)));
        check.clean();
        let line = format!(
            "unverified: till/templates/web.yaml:11:7: Deployment shop-web names Secret `{name}`"
        );
        assert_has(&check.stderr, &[&line]);
    }
}

#[test]
#[ignore = "needs helm"]
fn a_secret_that_the_chart_may_generate_is_not_missing() {
    let severities = |resource: &str| {
        let role = format!(
            "apiVersion: rbac.authorization.k8s.io/v1\nkind: Role\nmetadata: {{name: setup}}\n\
             rules: [{{apiGroups: [''], resources: [{resource}], verbs: [create]}}]\n"
        );
        missing(&chart(&secret_volume("{{ .Release.Name }}-tls"), &role, ""), &[])
    };
    assert_eq!(severities("secrets"), [""; 0]);
    assert_eq!(severities("events"), ["warning missing-config"]);
}

#[test]
#[ignore = "needs helm"]
fn a_binding_follows_its_account() {
    let findings = |pod: &str, name: &str, namespace: &str| {
        let rbac = format!(
            "apiVersion: v1\nkind: ServiceAccount\nmetadata: {{name: till}}\n---\n\
             apiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRoleBinding\nmetadata: {{name: release-name-web}}\n\
             roleRef: {{kind: ClusterRole, name: view}}\n\
             subjects: [{{kind: ServiceAccount, name: {name}, namespace: {namespace}}}]\n"
        );
        missing(&chart(pod, &rbac, ""), &[]).len()
    };
    let (own, released) = ("serviceAccountName: till", "{{ .Release.Namespace }}");
    assert_eq!(findings(own, "till", released), 0);
    assert_eq!(findings(own, "till", "kube-system"), 1);
    assert_eq!(findings(own, "default", released), 1);
    assert_eq!(findings("", "till", released), 1);
}

#[test]
#[ignore = "needs kustomize"]
fn another_set_may_hold_what_one_lacks_unless_it_is_an_alternative() {
    let namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}\n---\n";
    let account =
        |name| format!("{{apiVersion: v1, kind: ServiceAccount, metadata: {{name: {name}}}}}\n");
    let web = application("till", "serviceAccountName: runner");
    let findings = |other: String| {
        let repo = Repo::new();
        repo.write("one/all.yaml", format!("---\n{namespace}{}---\n{web}", account("auditor")))
            .write("other/all.yaml", format!("---\n{other}"));
        for folder in ["one", "other"] {
            repo.write(
                &format!("{folder}/kustomization.yaml"),
                "namespace: shop\nresources: [all.yaml]\n",
            );
        }
        missing(&repo, &[])
    };
    assert_eq!(findings(account("runner")), [""; 0]);
    assert_eq!(findings(account("walker")), ["error missing-service-account"]);
    assert_eq!(
        findings(format!("{}---\n{web}", account("runner"))),
        ["error missing-service-account"]
    );
}

#[test]
#[ignore = "needs helm"]
fn a_chart_for_one_namespace_fails_only_when_another_is_given() {
    let webhook = "apiVersion: cert-manager.io/v1\nkind: Certificate\n\
        metadata: {name: till, namespace: '{{ .Release.Namespace }}'}\nspec: {dnsNames: [till.shop.svc]}\n---\n\
        apiVersion: admissionregistration.k8s.io/v1\nkind: ValidatingWebhookConfiguration\n\
        metadata: {name: till, annotations: {cert-manager.io/inject-ca-from: '{{ .Release.Namespace }}/till'}}\n\
        webhooks: [{clientConfig: {service: {name: till, namespace: '{{ .Release.Namespace }}'}}}]\n";
    let repo = chart("", webhook, "");
    let found = |arguments: &[&str]| {
        graded(&repo.check(&[arguments, &["--rule=webhook-certificate-mismatch"]].concat()))
    };
    assert_eq!(found(&[]), ["warning webhook-certificate-mismatch"]);
    assert_eq!(found(&["--namespace=depot"]), ["error webhook-certificate-mismatch"]);
    assert!(found(&["--namespace=shop"]).is_empty());
}
