//! The states and layouts that a checkout can have.

use std::fs;
use std::os::unix::fs::symlink;

use super::{NONE, errors, faulty, since, with_an_old_fault};
use crate::support::{Check, Repo, assert_has, config_map, plimsoll};

fn since_in(repo: &Repo, folder: &str, arguments: &[&str]) -> Check {
    Check::of(&mut plimsoll(&repo.path(folder)), arguments, "")
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn committed_staged_and_untracked_files_count_and_git_is_left_alone() {
    let repo = with_an_old_fault();
    repo.write("edited.yaml", config_map("edited")).write("hidden.yaml", config_map("hidden"));
    repo.commit();
    repo.git("switch -c topic");
    repo.write("committed.yaml", faulty("committed")).commit();
    // What the other branch has done since is no part of the change.
    repo.git("switch main");
    repo.write("theirs.yaml", faulty("theirs"))
        .write("committed.yaml", faulty("committed"))
        .commit();
    repo.git("switch topic");
    repo.write("staged.yaml", faulty("staged")).git("add staged.yaml");
    repo.git("update-index --assume-unchanged hidden.yaml");
    for name in ["edited", "hidden", "untracked"] {
        repo.write(&format!("{name}.yaml"), faulty(name));
    }

    let state = || {
        (
            fs::read(repo.path(".git/index")).unwrap(),
            repo.git("for-each-ref"),
            repo.git("worktree list"),
        )
    };
    let before = state();
    let check = repo.check(&["--since=main"]);
    assert_eq!(check.report["baselined"][0]["object"]["name"], "old_");
    let expected = ["committed", "edited", "hidden", "staged", "untracked"];
    assert_eq!(errors(check), expected.map(|name| format!("invalid-name {name}_")));
    assert_eq!(state(), before);
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn a_renamed_file_keeps_its_old_findings() {
    let repo = with_an_old_fault();
    repo.git("mv old.yaml renamed.yaml");
    let check = since(&repo, &[]);
    assert_eq!(check.report["change"]["fixed"], serde_json::json!([]));
    assert_eq!(errors(check), NONE);
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn before_the_first_commit_all_is_new() {
    let repo = Repo::new();
    repo.write("a.yaml", faulty("a"));
    assert_has(&repo.run(&["check", "--since=HEAD"]).exits(2).stderr, &["needs a Git checkout"]);
    repo.git("init");
    assert_eq!(errors(since(&repo, &[])), ["invalid-name a_"]);
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn a_subfolder_of_a_linked_worktree_and_an_absolute_path_are_compared_with_the_base() {
    let repo = Repo::new();
    repo.write("deploy/old.yaml", faulty("old"))
        .write("plimsoll.toml", "[[target]]\npaths = ['deploy']\n");
    repo.commit();
    let other = Repo::new();
    repo.git(&format!("worktree add {}", other.path("linked").display()));
    other
        .write("linked/deploy/new.yaml", faulty("new"))
        .write("linked/beside.yaml", faulty("beside"));
    assert_eq!(errors(since_in(&other, "linked/deploy", &["--since=main"])), ["invalid-name new_"]);
    let absolute = other.path("linked/deploy");
    let arguments = ["--since=main", absolute.to_str().unwrap()];
    assert_eq!(errors(since_in(&other, "linked", &arguments)), ["invalid-name new_"]);

    // A target's own absolute path must not lead the base to the change.
    other.write("linked/plimsoll.toml", format!("[[target]]\npaths = [{absolute:?}]\n"));
    other.git("-C linked commit -m absolute plimsoll.toml");
    assert_eq!(
        errors(since_in(&other, "linked", &["--since=HEAD", "deploy"])),
        ["invalid-name new_"]
    );
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn a_change_is_seen_through_a_link_and_in_a_link() {
    let repo = Repo::new();
    repo.write("plimsoll.toml", "exclude = ['store']\n[[target]]\npaths = ['app']\n");
    repo.write("app/old.yaml", faulty("old")).write("store/a.yaml", config_map("a"));
    repo.write("store/b.yaml", faulty("b"));
    symlink(repo.path("store/a.yaml"), repo.path("app/link.yaml")).unwrap();
    repo.commit();
    assert_eq!(since(&repo, &[]).report["change"]["skippedSets"], 1);
    assert_eq!(errors(since(repo.write("store/a.yaml", faulty("a")), &[])), ["invalid-name a_"]);

    repo.git("checkout .");
    fs::remove_file(repo.path("app/link.yaml")).unwrap();
    symlink("../store/b.yaml", repo.path("app/link.yaml")).unwrap();
    assert_eq!(errors(since(&repo, &[])), ["invalid-name b_"]);
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn a_submodule_is_compared_with_the_commit_that_the_base_had() {
    let (inner, repo) = (with_an_old_fault(), Repo::with(&["a.yaml"]));
    repo.write("plimsoll.toml", "[[target]]\npaths = ['vendor']\n").commit();
    repo.git(&format!(
        "-c protocol.file.allow=always submodule add {} vendor",
        inner.path("").display()
    ));
    repo.commit();
    assert_eq!(errors(since(&repo, &[])), NONE);
    repo.write("vendor/new.yaml", faulty("new"));
    assert_eq!(errors(since(&repo, &[])), ["invalid-name new_"]);
    repo.git("-C vendor add --all");
    repo.git("-C vendor commit -m new");
    repo.commit();
    assert_eq!(errors(repo.check(&["--since=HEAD~1"])), ["invalid-name new_"]);
}

#[test]
#[ignore = "needs git; run scripts/test"]
fn a_shallow_clone_names_a_fetch_that_works() {
    let (origin, clone) = (with_an_old_fault(), Repo::new());
    origin.git("switch -c topic");
    origin.write("new.yaml", faulty("new")).commit();
    clone.git(&format!("clone --depth=1 file://{} .", origin.path("").display()));
    let said = clone.run(&["check", "--since=origin/main"]).exits(2).stderr;
    clone.git(said.split("`git ").nth(1).unwrap().split('`').next().unwrap());
    assert_eq!(errors(clone.check(&["--since=origin/main"])), ["invalid-name new_"]);
}
