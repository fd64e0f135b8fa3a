//! With the real git.

use std::os::unix::fs::PermissionsExt;

use crate::support::Repo;

#[test]
#[ignore = "needs kustomize and git; run scripts/test"]
fn a_hook_that_fetches_a_remote_base_leaves_the_repository_whole() {
    let base = Repo::with(&["a.yaml"]);
    base.write("kustomization.yaml", "resources: [a.yaml]");
    base.commit();
    let repo = Repo::new();
    let resources = format!("resources: ['file://{}?ref=main']\n", base.path("").display());
    repo.write("kustomization.yaml", &resources).write(".gitignore", "linked");
    repo.commit();
    repo.git("worktree add -q linked");
    let hook = ".git/hooks/pre-commit";
    repo.write(hook, format!("#!/bin/sh\nexec '{}' check >&2\n", env!("CARGO_BIN_EXE_plimsoll")));
    std::fs::set_permissions(repo.path(hook), PermissionsExt::from_mode(0o755)).unwrap();
    let config = repo.read(".git/config");

    for tree in [".", "linked"] {
        repo.write(&format!("{tree}/kustomization.yaml"), format!("{resources}namespace: shop\n"));
        repo.git(&format!("-C {tree} commit -qam second"));
        assert_eq!(repo.git(&format!("-C {tree} log --format=%s")), "second\ntest");
        assert_eq!(repo.git(&format!("-C {tree} status --short")), "");
    }
    repo.git("fsck");
    assert_eq!(repo.read(".git/config"), config);
}

#[test]
#[ignore = "needs kustomize and git; run scripts/test"]
fn what_git_tracks_is_read_although_it_is_ignored() {
    let repo = Repo::with(&["deploy/build/a.yaml", "b.gen.yaml"]);
    repo.commit();
    repo.write(".gitignore", "build/\n*.gen.yaml\n").write("deploy/build/c.yaml", "kind: [");
    assert_eq!(repo.check(&[]).passing().files(), ["b.gen.yaml", "deploy/build/a.yaml"]);
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn a_clone_in_a_hidden_folder_is_no_part_of_the_repository() {
    let repo = Repo::with(&[".deploy/a.yaml", ".tool/b.yaml", "clone/c.yaml"]);
    [".tool", "clone"].iter().for_each(|folder| _ = repo.git(&format!("init {folder}")));
    assert_eq!(repo.check(&[]).passing().files(), [".deploy/a.yaml", "clone/c.yaml"]);
}
