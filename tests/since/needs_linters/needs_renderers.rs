//! Which sets are rendered, and that skipping the others changes no verdict.

mod random_edits;

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::{NONE, errors, faulty, since};
use crate::support::{Check, Repo, config_map};

const CHART: &str = "apiVersion: v2\nname: web\nversion: 1.0.0\n";

/// The check, and the last part of each folder that it had kustomize render, sorted.
fn with_renders(repo: &Repo) -> (Check, Vec<String>) {
    let (tools, path) = (Repo::new(), std::env::var("PATH").unwrap());
    let script = "#!/bin/sh\nfor last; do :; done\nbasename \"$last\" >>\"$0.log\"\n\
                  PATH=${PATH#*:} exec kustomize \"$@\"\n";
    tools.write("kustomize", script).write("kustomize.log", "");
    fs::set_permissions(tools.path("kustomize"), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{path}", tools.path("").display());
    let check = Check::of(repo.command().env("PATH", path), &["--since=HEAD", "--offline"], "");
    let mut folders = Vec::from_iter(tools.read("kustomize.log").lines().map(String::from));
    folders.sort();
    (check, folders)
}

fn overlay(repo: &Repo, folder: &str, manifest: &str) {
    repo.write(&format!("{folder}/kustomization.yaml"), "resources: [all.yaml]\n");
    repo.write(&format!("{folder}/all.yaml"), manifest);
}

#[test]
#[ignore = "needs git and kustomize; run scripts/test"]
fn only_what_the_change_reaches_is_rendered() {
    let repo = Repo::new();
    overlay(&repo, "base", &config_map("shared"));
    overlay(&repo, "apart", &faulty("apart"));
    for name in ["dev", "prod"] {
        repo.write(&format!("{name}/kustomization.yaml"), "resources: [../base]\n");
    }
    repo.write("broken/kustomization.yaml", "resources: [absent.yaml]\n").commit();
    let (check, rendered) = with_renders(repo.write("README.md", "Hello."));
    assert_eq!((errors(check), rendered), (vec![], vec![]));

    let (check, rendered) = with_renders(repo.write("base/all.yaml", faulty("shared")));
    assert_eq!(check.report["findings"][0]["targets"], serde_json::json!(["dev", "prod"]));
    assert_eq!(rendered, ["dev", "dev", "prod", "prod"]);

    // New rules could find anything, but one render serves both sides.
    repo.git("checkout .");
    let (check, rendered) = with_renders(repo.write("plimsoll.toml", "namespace = 'shop'\n"));
    assert_eq!(check.report["change"]["oldErrors"][0]["file"], "broken/kustomization.yaml");
    assert_eq!(errors(check), NONE);
    assert_eq!(rendered, ["apart", "broken", "dev", "prod"]);

    repo.write("broken/kustomization.yaml", "resources: [absent.yaml]\nnamePrefix: a-\n");
    since(&repo, &[]).fails_with("could not render broken");
}

#[test]
#[ignore = "needs git, helm and kustomize; run scripts/test"]
fn the_base_borrows_an_ignored_dependency_but_no_manifest_and_no_values() {
    let repo = Repo::new();
    repo.write(".gitignore", "charts/\ngenerated*\n");
    repo.write("web/Chart.yaml", format!("{CHART}dependencies: [{{name: db, version: 1.0.0}}]\n"));
    repo.write("web/charts/db/Chart.yaml", CHART.replace("web", "db"));
    repo.write("web/templates/old.yaml", faulty("old")).write("web/values.yaml", "name: a\n");
    repo.write("web/templates/named.yaml", config_map("{{ .Values.name }}"));
    repo.write("app/kustomization.yaml", "resources: [generated.yaml]\n");
    repo.write("app/generated.yaml", config_map("made")).commit();
    assert_eq!(errors(since(repo.write("web/values.yaml", "name: b\n"), &[])), NONE);

    repo.write("app/generated.yaml", faulty("made")).write("generated-values.yaml", "name: c_\n");
    let check = since(&repo, &["--values=generated-values.yaml"]);
    assert_eq!(errors(check), ["invalid-name made_", "invalid-name c_"]);
}
