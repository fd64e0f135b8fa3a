use crate::support::{Check, Repo, assert_has};

fn clusters() -> Repo {
    let files = ["clusters/dev/a.yaml", "clusters/old/a.yaml", "clusters/prod/a.yaml"];
    let repo = Repo::with(
        &[&files[..], &["clusters/prod/b.yaml", "x/c.yaml", "y/d.yaml", "e.yaml"]].concat(),
    );
    repo.write("clusters/README.md", "").write(
        "plimsoll.toml",
        "exclude = ['clusters/old']\n[[target]]\neach = 'clusters/*'\n\
         [[target]]\nname = 'both'\npaths = ['x', 'y']\n",
    );
    repo
}

#[test]
fn targets_are_sets_and_what_they_do_not_claim_is_still_checked() {
    assert_eq!(
        clusters().check(&[]).passing().sets(),
        [
            "of plain files: 1 object",
            "clusters/dev: 1 object",
            "clusters/prod: 2 objects",
            "both: 2 objects"
        ]
    );
}

#[test]
fn paths_and_names_select_targets() {
    let repo = clusters();
    for (arguments, expected) in [
        (&["--target", "both"][..], "both: 2 objects"),
        (&[".", "--target", "clusters/dev"], "clusters/dev: 1 object"),
        (&["x"], "both: 2 objects"),
        (&["clusters/prod/b.yaml"], "clusters/prod: 1 object"),
        (&["clusters/old"], "of plain files: 1 object"),
    ] {
        assert_eq!(repo.check(arguments).passing().sets(), [expected], "{arguments:?}");
    }
    let below = Check::of(repo.command().current_dir(repo.path("x")), &[], "").passing();
    assert_eq!(below.files(), ["../y/d.yaml", "c.yaml"]);
}

#[test]
fn a_call_that_would_leave_something_unchecked_is_refused() {
    let repo = clusters();
    for (arguments, expected) in [
        (&["--target", "bath"][..], "did you mean `both`?"),
        (&["e.yaml", "--target", "both"], "`e.yaml` is no part of what --target names"),
        (&["--values", "gone.yaml"], "--values needs a regular file"),
    ] {
        let check = repo.check(arguments);
        assert_eq!(check.status, 2);
        assert_has(&format!("{}{}", check.stderr, check.report), &[expected]);
    }
}

#[test]
fn a_target_that_comes_to_nothing_is_an_error_at_its_line() {
    let repo = Repo::with(&["app/a.yaml"]);
    repo.write("docs/site.yaml", "title: Shop\n");
    for (keys, expected) in [
        ("paths = ['app', 'gone']", "plimsoll.toml:2: `gone` does not exist"),
        ("each = 'clusters/*'", "plimsoll.toml:2: `clusters/*` matches nothing"),
        ("paths = ['app']\neach-values = 'ci/*'", "plimsoll.toml:3: `ci/*` matches nothing"),
        ("paths = ['docs']", "plimsoll.toml:1: this target holds no manifest"),
    ] {
        repo.write("plimsoll.toml", format!("[[target]]\n{keys}\n"));
        assert_has(&repo.check(&[]).error(), &[expected]);
    }
}

#[test]
fn init_separates_alternatives_but_not_applications_that_share_an_object() {
    let copies = ["eu/a.yaml", "us/app/a.yaml", "install/b.yaml", "install/b.yml"];
    let sharing = ["shop/c.yaml", "shop/d.yaml", "books/c.yaml", "books/e.yaml"];
    let repo = Repo::with(&[copies, sharing].concat());
    repo.run(&["init"]).exits(0);
    let apart = ["eu: 1 object", "b.yaml: 1 object", "b.yml: 1 object", "us: 1 object"];
    assert_eq!(
        repo.check(&[]).passing().sets(),
        [&["of plain files: 4 objects"][..], &apart].concat()
    );
}

#[test]
fn init_separates_environments_excludes_test_data_and_never_overwrites() {
    let repo = Repo::with(&[
        "envs/test/a.yaml",
        "envs/production/a.yaml",
        "src/testdata/a.yaml",
        "policy/cases/rule/one/a.yaml",
        "cases/b.yaml",
    ]);
    repo.write("policy/Cargo.toml", "").write("tests/settings.yaml", "retries: 1\n");
    assert!(repo.command().arg("init").output().unwrap().status.success());
    let written = repo.read("plimsoll.toml");
    assert!(written.starts_with("version = 1\n"));
    assert_has(&written, &["[\n    \"**/testdata/\",\n    \"/policy/cases/\",\n]"]);
    assert_eq!(
        repo.check(&[]).passing().sets(),
        ["of plain files: 1 object", "production: 1 object", "test: 1 object"]
    );

    repo.write("plimsoll.toml", "# Mine.\n");
    assert_eq!(repo.command().arg("init").output().unwrap().status.code(), Some(2));
    assert_eq!(repo.read("plimsoll.toml"), "# Mine.\n");
}

#[test]
fn a_target_has_its_own_kubernetes_version() {
    let repo = Repo::new();
    let budget = "apiVersion: policy/v1beta1\nkind: PodDisruptionBudget\nmetadata: {name: kiln}\n\
                  spec: {maxUnavailable: 1, selector: {matchLabels: {app: kiln}}}\n";
    repo.write("legacy/budget.yaml", budget).write("current/budget.yaml", budget);
    repo.write(
        "plimsoll.toml",
        "kube-version = '1.34'\n[[target]]\npaths = ['legacy']\nkube-version = '1.20'\n",
    );
    assert_eq!(repo.check(&[]).findings("removed-api"), ["current/budget.yaml:1"]);
    assert_eq!(repo.check(&["--kube-version=1.30"]).findings("removed-api").len(), 2);
}

#[test]
fn init_excludes_no_environment_for_being_called_test() {
    let environments = ["shop/test/a.yaml", "shop/demo/a.yaml", "till/test/b.yaml", "test/c.yaml"];
    let repo = Repo::with(&[&environments[..], &["pkg/e2e/d.yaml"]].concat());
    repo.write("pkg/e2e/suite_test.go", "package e2e\n").run(&["init"]).exits(0);
    let check = repo.check(&[]).passing();
    assert_eq!(check.files().len(), environments.len(), "{:?}", check.files());
    assert_has(&repo.read("plimsoll.toml"), &["exclude = [\n    \"/pkg/e2e/\",\n]"]);
}
