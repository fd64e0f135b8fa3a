//! These need git.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use super::repositories::{LOGIN, demand_login};
use super::{HERE, Machine, application, assert_rendered, edit, example, release_of};
use crate::support::front::{Front, Request, Response};
use crate::support::{Repo, config_map};

/// Has Git's own server program answer.
fn ask_git(root: &Path, request: &Request) -> Response {
    let (path, query) = request.path.split_once('?').unwrap_or((&request.path, ""));
    let mut git = Command::new("git");
    git.arg("http-backend").env("GIT_PROJECT_ROOT", root).env("GIT_HTTP_EXPORT_ALL", "1");
    git.env("REQUEST_METHOD", &request.method).env("PATH_INFO", path).env("QUERY_STRING", query);
    for (variable, header) in [("CONTENT_TYPE", "content-type"), ("GIT_PROTOCOL", "git-protocol")] {
        git.env(variable, request.header(header).unwrap_or_default());
    }
    let mut child = git.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(&request.body).unwrap();
    let output = child.wait_with_output().unwrap().stdout;
    let end = output.windows(4).position(|it| it == b"\r\n\r\n").unwrap();
    let head = String::from_utf8_lossy(&output[..end]);
    let kind = head.lines().find_map(|it| it.strip_prefix("Content-Type: ")).unwrap();
    Response::new(200, &output[end + 4..]).with("content-type", kind)
}

#[test]
#[ignore = "needs helm and git; run scripts/test"]
fn a_chart_comes_from_another_git_repository() {
    let (machine, far) = (Machine(Repo::new()), example());
    let commit = far.commit();
    far.git("tag v1.2.0");
    let root = far.path("");
    let front = Front::start(move |request| match request.header("authorization") {
        Some(LOGIN) => ask_git(&root, request),
        _ => demand_login(),
    });
    let address = front.address.clone();
    let release = |reference: &str| {
        let source = format!(
            "kind: GitRepository\nspec: {{url: 'http://{address}/.git', ref: {{{reference}}}}}"
        );
        release_of(
            &source,
            "chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: far}}}",
        )
    };
    machine.check(&release("branch: main"), &[]).fails_with("refused access");
    machine.0.write(".git-credentials", format!("http://user:word@{address}\n"));
    machine.run("git config --global credential.helper store");
    for reference in ["branch: main", "tag: v1.2.0", "semver: 1.x", &format!("commit: '{commit}'")]
    {
        assert_rendered(machine.check(&release(reference), &[]));
    }
    machine.check(&release("tag: v9"), &[]).fails_with("has no revision `v9`");

    drop(front);
    assert_rendered(machine.check(&release("tag: v1.2.0"), &[]));
    machine.check(&release("branch: main"), &[]).fails_with("gave no usable answer");
}

#[test]
#[ignore = "needs helm, kustomize and git; run scripts/test"]
fn since_finds_what_a_change_breaks_in_one_cluster() {
    let repo = example();
    edit(&repo, "clusters/staging/apps.yaml", "128Mi", "128MB");
    repo.commit();
    repo.write("README.md", "changed").check(&["--since=HEAD"]).clean();
    edit(&repo, "clusters/production/apps.yaml", "512Mi", "512MB");
    assert_eq!(
        repo.check(&["--since=HEAD"]).findings("invalid-quantity"),
        ["clusters/production/apps.yaml:13"]
    );
}

#[test]
#[ignore = "needs kustomize and git; run scripts/test"]
fn since_skips_a_cluster_of_untouched_applications_and_passes_over_an_old_failure() {
    let repo = Repo::new();
    for (name, cluster) in
        [("till", "north"), ("stock", "north"), ("ledger", "south"), ("broken", "south")]
    {
        let source = format!("source: {{repoURL: '{HERE}', path: {name}}}");
        repo.write(
            &format!("apps/{name}.yaml"),
            application(name, &source).replace("in-cluster", cluster),
        );
        repo.write(&format!("{name}/kustomization.yaml"), "resources: [map.yaml]");
        repo.write(&format!("{name}/map.yaml"), config_map(name));
    }
    repo.write("broken/kustomization.yaml", "resources: [absent.yaml]").commit();

    let check = repo.write("till/map.yaml", config_map("stock")).check(&["--since=HEAD"]).passing();
    assert_eq!(
        check.found(),
        ["duplicate-object ConfigMap/stock", "upgrade-leftover ConfigMap/till"]
    );
    assert!(check.stderr.contains("skipped south"), "{}", check.stderr);
    let check =
        repo.write("ledger/map.yaml", config_map("Ledger_")).check(&["--since=HEAD"]).passing();
    assert_eq!(check.findings("invalid-name"), ["ledger/map.yaml:4"]);
    repo.write("broken/kustomization.yaml", "resources: [other.yaml]");
    repo.check(&["--since=HEAD"]).fails_with("Application argocd/broken");
}
