use serde_json::Value;

use crate::support::{Repo, assert_has, config_map};

fn chart(template: &str) -> Repo {
    let repo = Repo::new();
    repo.write("app/Chart.yaml", "apiVersion: v2\nname: app\nversion: 1.0.0\n");
    repo.write("app/templates/a.yaml", template);
    repo
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_targets_keys_reach_helm_as_values_and_never_as_options() {
    let repo = chart(
        &(config_map("{{ .Release.Name }}")
            + "data:\n  all: {{ list .Release.Namespace .Capabilities.KubeVersion.Minor \
               (.Capabilities.APIVersions.Has \"x.example/v1\") .Values.image.name \
               .Values.image.tag | join \" \" | quote }}\n"),
    );
    std::fs::rename(repo.path("app"), repo.path("--help")).unwrap();
    repo.write("-a,\"b.yaml", "image: {name: till, tag: old}\n").write(
        "plimsoll.toml",
        "kube-version = '1.31'\n[[target]]\npaths = ['--help']\nvalues = ['-a,\"b.yaml']\n\
         release-name = 'shop'\nnamespace = 'wharf'\napi-versions = ['x.example/v1']\n\
         set = { image.tag = '1,2' }\n",
    );
    let [object]: [Value; 1] = repo.objects(&[]).try_into().unwrap();
    assert_eq!(object["metadata"]["name"], "shop");
    assert_eq!(object["data"]["all"], "wharf 31 true till 1,2");
    assert_has(&repo.check(&["--release-name=--help"]).error(), &["invalid release name"]);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn each_values_renders_once_for_each_file() {
    let repo = chart(&format!(
        "{{{{ range .Values.names }}}}\n---\n{}{{{{ end }}}}",
        config_map("{{ . }}")
    ));
    repo.write("app/ci/one.yaml", "names: [a]\n").write("app/ci/two.yaml", "names: [a, b]\n");
    repo.write("plimsoll.toml", "[[target]]\neach = '*'\neach-values = 'ci/*.yaml'\n");
    let sets = ["app:ci/one.yaml: 1 object", "app:ci/two.yaml: 2 objects"];
    assert_eq!(repo.check(&[]).passing().sets(), sets);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_hook_is_left_out_only_if_it_runs_for_nothing_but_tests() {
    let hook =
        |name, events| config_map(name) + &format!("  annotations: {{helm.sh/hook: '{events}'}}\n");
    let repo = chart(&[hook("out", "test"), hook("in", "test, pre-install")].join("---\n"));
    let [object]: [Value; 1] = repo.objects(&[]).try_into().unwrap();
    assert_eq!(object["metadata"]["name"], "in");
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn manifests_and_charts_beside_the_templates_are_checked_and_inputs_are_not() {
    let repo = chart(&config_map("a"));
    repo.write("app/examples/b.yaml", config_map("b"));
    repo.write("app/files/c.yaml", config_map("{{ .Release.Name }}"));
    repo.write("app/ci/labels.yaml", "kind: DaemonSet\nmetadata: {labels: {}}\n");
    repo.write("app/demo/Chart.yaml", "apiVersion: v2\nname: demo\nversion: 1.0.0\n");
    repo.write("app/demo/templates/d.yaml", config_map("d"));
    let sets = ["of plain files: 1 object", "app: 1 object", "app/demo: 1 object"];
    assert_eq!(repo.check(&[]).passing().sets(), sets);
    assert_has(&repo.check(&["app/files/c.yaml"]).error(), &["unrendered template"]);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_chart_that_renders_nothing_is_a_notice_unless_nothing_else_was_read() {
    let repo = chart("{{/* Nothing. */}}");
    assert_has(&repo.check(&[]).error(), &["no Kubernetes object"]);
    let check = repo.write("a.yaml", config_map("a")).check(&[]).passing();
    assert_eq!(check.notices(), ["app/Chart.yaml: this chart renders no object with these values"]);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_failure_has_helms_message_and_the_templates_line_but_no_secret() {
    let secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  \
                  a: {{ .Values.db.login }}\n";
    let repo = chart(&format!("{secret}{{{{ fail (printf \"unfit: %v\" .Values) }}}}"));
    repo.write("app/values.yaml", "db: {login: hunter2}\napiToken: swordfish\nhost: till\n");
    let error = repo.check(&[]).error();
    assert_has(&error, &["app/templates/a.yaml:6: ", "unfit", "host:<redacted>", "--values"]);
    assert!(!error.contains("hunter2") && !error.contains("swordfish"), "{error}");
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_rendered_document_that_is_no_object_is_an_error_in_its_template() {
    let repo = chart("kind: ConfigMap\nmetadata: {name: a}\n");
    assert_has(&repo.check(&[]).error(), &["app/templates/a.yaml: ", "apiVersion"]);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_chart_that_asks_for_a_stable_api_finds_it() {
    let repo = Repo::new();
    repo.write("Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n");
    let has = |api: &str| format!("{{{{ .Capabilities.APIVersions.Has \"{api}\" }}}}");
    let apis = ["apiregistration.k8s.io/v1", "policy/v1/PodDisruptionBudget"];
    repo.write("templates/a.yaml", config_map(&apis.map(has).join("-")));
    assert_eq!(repo.objects(&[])[0]["metadata"]["name"], "true-true");
    assert_eq!(repo.objects(&["--kube-version=1.20"])[0]["metadata"]["name"], "true-false");
}
