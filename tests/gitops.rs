//! What Flux and Argo CD deploy.

mod needs_renderers;

use crate::support::{Repo, config_map};

const HERE: &str = "https://git.example.com/shop/deploy.git";

/// `rest` follows the other keys of its `spec`.
fn application(name: &str, rest: &str) -> String {
    format!(
        "---\napiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {{name: {name}, namespace: argocd}}\n\
         spec:\n  project: default\n  destination: {{name: in-cluster, namespace: shop}}\n  {rest}\n"
    )
}

fn directory(name: &str, path: &str) -> String {
    application(name, &format!("source: {{repoURL: '{HERE}', path: '{path}'}}"))
}

/// Each as "Kind namespace/name", sorted, without the objects of Flux and Argo CD.
fn deployed(repo: &Repo, arguments: &[&str]) -> Vec<String> {
    let mut objects = repo.objects(arguments);
    objects.retain(|it| {
        !["fluxcd.io/", "argoproj.io/"]
            .iter()
            .any(|group| it["apiVersion"].as_str().unwrap().contains(group))
    });
    let word = |it: &serde_json::Value, pointer| {
        it.pointer(pointer).and_then(|it| it.as_str()).unwrap_or("").to_owned()
    };
    let describe = |it| {
        format!(
            "{} {}/{}",
            word(it, "/kind"),
            word(it, "/metadata/namespace"),
            word(it, "/metadata/name")
        )
    };
    let mut names: Vec<_> = objects.iter().map(describe).collect();
    names.sort();
    names
}

#[test]
fn an_app_of_apps_is_followed_and_nothing_is_checked_twice() {
    let repo = Repo::new();
    repo.write("root.yaml", directory("root", "apps"))
        .write("apps/till.yaml", directory("till", "till"));
    let check = repo.write("till/map.yaml", config_map("Till_")).check(&[]).passing();
    assert_eq!(check.found(), ["invalid-name ConfigMap/Till_"]);
    assert_eq!(check.report["findings"][0]["object"]["namespace"], "shop");
    assert_eq!(check.report["summary"]["objects"], 3);
}

#[test]
fn generators_give_an_application_for_each_of_their_results() {
    let repo = Repo::with(&["apps/till/till.yaml", "apps/ledger/ledger.yaml", "apps/old/old.yaml"]);
    let set = format!(
        "apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {{name: shop, namespace: argocd}}
spec:
  generators:
    - matrix:
        generators:
          - git:
              repoURL: {HERE}
              revision: HEAD
              directories: [{{path: 'apps/*'}}, {{path: apps/old, exclude: true}}]
          - list: {{elements: [{{stage: blue}}, {{stage: green}}]}}
  template:
    metadata: {{name: '{{{{path.basename}}}}-{{{{stage}}}}'}}
    spec:
      project: default
      source: {{repoURL: '{HERE}', path: '{{{{path}}}}'}}
      destination: {{name: in-cluster, namespace: '{{{{stage}}}}'}}
"
    );
    repo.write("set.yaml", set);
    let check = repo.check(&[]).passing();
    // The set, four Applications with one object each, and the folder that none deploys.
    assert_eq!((check.found().len(), &check.report["summary"]["objects"]), (0, &10.into()));
}

#[test]
fn what_cannot_be_evaluated_is_incomplete_unless_it_is_skipped_on_purpose() {
    let repo = Repo::with(&["till/till.yaml"]);
    repo.write(
        "app.yaml",
        application(
            "till",
            &format!("source: {{repoURL: '{HERE}', path: till, plugin: {{name: a}}}}"),
        ),
    );
    repo.check(&[]).fails_with("runs no plugin");
    assert_eq!(repo.check(&["--remote=skip"]).passing().report["summary"]["skippedSources"], 1);
}

#[test]
fn a_reference_cannot_leave_its_source_or_become_an_option() {
    let repo = Repo::with(&["outside/secret.yaml", "checkout/till/till.yaml"]);
    std::os::unix::fs::symlink("../outside", repo.path("checkout/link")).unwrap();
    repo.write("checkout/plimsoll.toml", "exclude = ['link']\nthis-repository = ['*/shop/*']");
    let remote = |url: &str| application("far", &format!("source: {{repoURL: '{url}', path: a}}"));
    for (other, cause) in [
        (directory("far", "../outside"), "leads outside its source"),
        (directory("far", "link"), "leads outside its source"),
        (remote("--upload-pack=touch ran"), "is no https"),
        (remote(&format!("file://{}", repo.path("outside").display())), "is no https"),
    ] {
        repo.write("checkout/apps.yaml", directory("till", "till") + &other);
        let check = crate::support::Check::in_folder(&repo.path("checkout"), &[]);
        check.fails_with(cause);
        assert!(!check.stderr.contains("secret.yaml"), "{}", check.stderr);
    }
}
