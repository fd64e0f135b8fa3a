//! A chart is rendered as it would be for its cluster.

use std::net::TcpListener;

use super::{chart, with_each_helm};
use crate::support::{Check, assert_has, config_map};

#[test]
#[ignore = "needs Helm 3 and 4; run scripts/test"]
fn a_chart_may_ask_for_a_patch_release() {
    let repo = chart(&config_map("a"));
    repo.write("app/Chart.yaml", repo.read("app/Chart.yaml") + "kubeVersion: '>=1.34.1-0'\n");
    for (version, status) in [("v1.34.3-eks-1", 0), ("1.34.0", 2)] {
        for mut command in with_each_helm(&repo) {
            assert_eq!(Check::of(&mut command, &["--kube-version", version], "").status, status);
        }
    }
}

#[test]
#[ignore = "needs Helm 3 and 4; run scripts/test"]
fn a_chart_over_its_previous_release_is_an_upgrade() {
    let job = "{{ if .Release.IsInstall }}\napiVersion: batch/v1\nkind: Job\nmetadata: {name: seed}\nspec:\n  \
               template: {spec: {restartPolicy: Never, containers: [{name: a, image: 'seed:1'}]}}\n{{ end }}";
    let repo = chart(&format!("{job}\n---\n{}", config_map("a")));
    repo.copy(&repo.path("app"), "old/app");
    repo.write(
        "app/templates/a.yaml",
        repo.read("app/templates/a.yaml").replace("seed:1", "seed:2"),
    );
    for mut command in with_each_helm(&repo) {
        let check =
            Check::of(&mut command, &["--upgrade-from=old", "--rule=immutable-field-change"], "");
        check.clean();
        assert_eq!(check.sets(), ["app: 1 object"]);
    }
}

#[test]
#[ignore = "needs Helm 3 and 4; run scripts/test"]
fn a_chart_that_fails_for_want_of_a_cluster_is_told_so() {
    let repo = chart(&config_map("{{ (lookup \"v1\" \"Secret\" \"a\" \"b\").data.name }}"));
    for mut command in with_each_helm(&repo) {
        let error = Check::of(&mut command, &[], "").error();
        assert!(error.contains("uses `lookup`") && !error.contains("with --values"), "{error}");
    }
}

#[test]
#[ignore = "needs Helm 3 and 4; run scripts/test"]
fn offline_makes_no_request_whatever_names_the_address() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let url = format!("http://{}", server.local_addr().unwrap());
    let generator = format!(
        "apiVersion: builtin\nkind: HelmChartInflationGenerator\nmetadata: {{name: a}}\nname: a\nrepo: {url}\n"
    );
    for (name, text) in [
        ("app/values.schema.json", format!(r#"{{"$ref": "{url}/schema.json"}}"#)),
        ("live/kustomization.yaml", format!("Resources: ['{url}/a.yaml']")),
        ("live/kustomization.yaml", "generators: [generator.yaml]".into()),
        (
            "live/kustomization.yaml",
            format!("helmChartInflationGenerator: [{{chartName: a, chartRepoUrl: '{url}'}}]"),
        ),
    ] {
        let repo = chart(&config_map("a"));
        repo.write("live/generator.yaml", &generator).write(name, text);
        let folder = name.split('/').next().unwrap();
        let target = format!("[[target]]\npaths = ['{folder}']\nenable-helm = true\n");
        repo.write("plimsoll.toml", target + "[limits]\nrender-timeout = '20s'");
        for mut command in with_each_helm(&repo) {
            let error = Check::of(&mut command, &[folder, "--offline"], "").error();
            assert_has(&error, &["--offline", &url["http://".len()..]]);
            assert!(server.accept().is_err(), "{error}");
        }
    }
}

#[test]
#[ignore = "needs Helm 3 and 4; run scripts/test"]
fn a_chart_that_a_generator_renders_is_not_also_rendered_alone() {
    let repo = chart(&config_map("{{ required \"give a name\" .Values.name }}"));
    repo.write("app/values.yaml", "{}")
        .write("plimsoll.toml", "[[target]]\npaths = ['.']\nenable-helm = true");
    repo.write(
        "kustomization.yaml",
        "helmChartInflationGenerator: [{chartName: app, chartHome: ., releaseName: a, valuesLocal: {name: a}}]",
    );
    for mut command in with_each_helm(&repo) {
        assert_eq!(Check::of(&mut command, &[], "").passing().report["summary"]["objects"], 1);
    }
}
