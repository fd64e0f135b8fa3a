use serde_json::json;

use crate::support::{Check, Repo, assert_has, config_map, project};

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_patch_is_no_object_and_no_duplicate() {
    let repo = Repo::new();
    repo.copy(&project("tests/data/reported/16-kustomize-patch.d"), "");
    let objects = repo.objects(&[]);
    assert_eq!(json!([objects.len(), objects[0]["spec"]["replicas"]]), json!([1, 4]));
    repo.run(&["check", "--complete", "--fail-on=warning"]).exits(0);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_file_that_no_kustomization_lists_is_checked_unless_it_is_a_patch() {
    let repo = Repo::of_a_team();
    let patch = repo.read("kustomize/overlays/production/tolerate.yaml");
    repo.write("kustomize/overlays/dev/old.yaml", &patch);
    repo.write("kustomize/overlays/dev/dispatcher.yaml", config_map("dispatcher"));
    repo.write("kustomize/unused/a.yaml", config_map("a"));
    repo.write("kustomize/unused/kustomization.yaml", "kind: Component\nresources: [a.yaml]\n");
    let check = repo.check(&["kustomize"]).passing();
    let states = ["dev/dispatcher.yaml: checked", "unused/a.yaml: checked"];
    assert_has(&check.states().join("\n"), &states);
    let notices =
        ["dev/old.yaml: looks like a patch", "unused/kustomization.yaml: no Kustomization"];
    assert_has(&check.notices().concat(), &notices);
    assert_eq!(repo.check(&["kustomize/unused"]).passing().sets(), ["kustomize/unused: 1 object"]);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_base_is_checked_on_its_own_when_its_only_overlay_fails() {
    let repo = Repo::with(&["base/a.yaml"]);
    repo.write("base/kustomization.yaml", "resources: [a.yaml]\n");
    repo.write("live/kustomization.yaml", "resources: [../base, gone.yaml]\n");
    let check = repo.check(&[]);
    assert_has(&check.error(), &["live/kustomization.yaml: ", "gone.yaml"]);
    assert_eq!(check.sets(), ["live: 0 objects", "base: 1 object"]);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn kustomizations_that_include_each_other_are_an_error() {
    let repo = Repo::with(&["c.yaml"]);
    repo.write("a/kustomization.yaml", "resources: [../b]\n");
    repo.write("b/kustomization.yaml", "resources: [../a]\n");
    assert_has(&repo.check(&[]).error(), &["cycle detected"]);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_broken_resource_is_reported_at_its_line() {
    let repo = Repo::new();
    repo.write("kustomization.yaml", "resources: [app.yaml]\n");
    repo.write("app.yaml", format!("{}---\n{}  x: y: z\n", config_map("a"), config_map("b")));
    assert!(repo.check(&[]).errors().iter().any(|error| error.starts_with("app.yaml:10: ")));
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn options_are_off_until_a_target_turns_them_on() {
    let repo = Repo::with(&["shared/a.yaml"]);
    repo.write("live/kustomization.yaml", "resources: [../shared/a.yaml]\n");
    repo.write("helm/kustomization.yaml", "helmCharts: [{name: app, releaseName: shop}]\n");
    repo.write("helm/charts/app/Chart.yaml", "apiVersion: v2\nname: app\nversion: 1.0.0\n");
    repo.write("helm/charts/app/values.yaml", "{}\n");
    repo.write("helm/charts/app/templates/a.yaml", config_map("{{ .Release.Name }}"));
    let keys = ["enable-helm = true", "load-restrictor = \"LoadRestrictionsNone\""];
    assert_has(&repo.check(&[]).errors().concat(), &keys);

    let [helm, live] = keys;
    let targets =
        format!("[[target]]\npaths = ['helm']\n{helm}\n[[target]]\npaths = ['live']\n{live}");
    let check = repo.write("plimsoll.toml", &targets).check(&[]).passing();
    assert_eq!(check.sets(), ["helm: 1 object", "live: 1 object"]);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn offline_no_remote_base_is_fetched() {
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let url = format!("http://{}/a.yaml", server.local_addr().unwrap());
    let repo = Repo::new();
    repo.write("kustomization.yaml", format!("resources: ['{url}']\n"));
    let host = server.local_addr().unwrap().to_string();
    assert_has(&repo.check(&["--offline"]).error(), &["--offline forbids fetching", &host]);
    assert!(server.accept().is_err());
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_failure_shows_no_secret() {
    let repo = Repo::new();
    let generator = "secretGenerator: [{name: a, literals: [password=hunter2, swordfish]}]\n";
    let error = repo.write("kustomization.yaml", generator).check(&[]).error();
    assert_has(&error, &["invalid literal source <redacted>"]);
    assert!(!error.contains("hunter2") && !error.contains("swordfish"), "{error}");

    repo.write("kustomization.yaml", "resources: [a.yaml]\n");
    repo.write("a.yaml", "apiVersion: v1\nkind: Secret\nstringData: {password: hunter2}\n");
    let error = repo.check(&[]).error();
    assert!(error.contains("missing metadata") && !error.contains("hunter2"), "{error}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn kubectl_stands_in_for_kustomize() {
    let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH").unwrap()).collect();
    let mut found = folders.iter().map(|folder| folder.join("kubectl"));
    let kubectl = found.find(|path| path.is_file()).expect("kubectl is on PATH");
    let repo = Repo::of_a_team();
    std::fs::create_dir(repo.path(".bin")).unwrap();
    std::os::unix::fs::symlink(kubectl, repo.path(".bin/kubectl")).unwrap();
    let overlay = "kustomize/overlays/production";
    let check = Check::of(repo.command().env("PATH", repo.path(".bin")), &[overlay], "").passing();
    assert_eq!(check.sets(), [format!("{overlay}: 3 objects")]);
}
