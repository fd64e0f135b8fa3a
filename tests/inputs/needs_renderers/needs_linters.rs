//! With the real git.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::support::{Ran, Repo};

#[track_caller]
fn git(repo: &Repo, arguments: &str) -> String {
    let mut git = Command::new("git");
    git.env("GIT_CONFIG_GLOBAL", "/dev/null").args([
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
    ]);
    Ran::of(repo.surround(&mut git).args(arguments.split(' '))).exits(0).stdout
}

fn committed(repo: Repo) -> Repo {
    for command in ["init -q -b main", "add -A", "commit -qm first"] {
        git(&repo, command);
    }
    repo
}

#[test]
#[ignore = "needs kustomize and git; run scripts/test"]
fn a_hook_that_fetches_a_remote_base_leaves_the_repository_whole() {
    let base = Repo::with(&["a.yaml"]);
    base.write("kustomization.yaml", "resources: [a.yaml]");
    let base = committed(base);
    let repo = Repo::new();
    let resources = format!("resources: ['file://{}?ref=main']\n", base.path("").display());
    repo.write("kustomization.yaml", &resources).write(".gitignore", "linked");
    let repo = committed(repo);
    git(&repo, "worktree add -q linked");
    let hook = ".git/hooks/pre-commit";
    repo.write(hook, format!("#!/bin/sh\nexec '{}' check >&2\n", env!("CARGO_BIN_EXE_plimsoll")));
    std::fs::set_permissions(repo.path(hook), PermissionsExt::from_mode(0o755)).unwrap();
    let config = repo.read(".git/config");

    for tree in [".", "linked"] {
        repo.write(&format!("{tree}/kustomization.yaml"), format!("{resources}namespace: shop\n"));
        git(&repo, &format!("-C {tree} commit -qam second"));
        assert_eq!(git(&repo, &format!("-C {tree} log --format=%s")), "second\nfirst\n");
        assert_eq!(git(&repo, &format!("-C {tree} status --short")), "");
    }
    git(&repo, "fsck");
    assert_eq!(repo.read(".git/config"), config);
}

#[test]
#[ignore = "needs kustomize and git; run scripts/test"]
fn what_git_tracks_is_read_although_it_is_ignored() {
    let repo = committed(Repo::with(&["deploy/build/a.yaml", "b.gen.yaml"]));
    repo.write(".gitignore", "build/\n*.gen.yaml\n").write("deploy/build/c.yaml", "kind: [");
    assert_eq!(repo.check(&[]).passing().files(), ["b.gen.yaml", "deploy/build/a.yaml"]);
}
