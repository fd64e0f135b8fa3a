use crate::support::{Check, Repo, assert_has, config_map};

#[test]
fn a_walk_reads_manifest_extensions_and_hidden_files_and_folders_but_not_version_controls() {
    let repo =
        Repo::with(&["b.yml", "a/c.YAML", "a/.d.yaml", "e.txt", ".k8s/f.yaml", ".git/g.yaml"]);
    repo.write("package.json", r#"{"name": "shop"}"#);
    let check = repo.check(&[]).passing();
    assert_eq!(check.files(), [".k8s/f.yaml", "a/.d.yaml", "a/c.YAML", "b.yml"]);
    assert_eq!(check.report["summary"]["files"], 4);
    assert_eq!(check.report["summary"]["skippedFiles"], 1);
}

#[test]
fn objects_come_in_the_order_of_their_paths_whatever_the_order_of_the_arguments() {
    let objects = Repo::with(&["a/one.yaml", "b/two.yaml"]).objects(&["b", "a"]);
    let names: Vec<_> = objects.iter().map(|object| &object["metadata"]["name"]).collect();
    assert_eq!(names, ["one", "two"]);
}

#[test]
fn what_is_named_is_read_whatever_would_leave_it_out() {
    let files = ["kept.yaml", "out/a.yaml", "out/a.gen.yaml", "vendor/b/c.yaml", "f.txt"];
    let repo = Repo::with(&files);
    repo.write(".gitignore", "out/*\n*.gen.yaml\n")
        .write("plimsoll.toml", "exclude = ['vendor/**']");
    assert_eq!(repo.check(&[]).passing().files(), ["kept.yaml"]);
    let check = repo.check(&["out", "vendor/b", "f.txt"]).passing();
    assert_eq!(check.files(), ["f.txt", "out/a.yaml", "vendor/b/c.yaml"]);
}

#[test]
fn only_the_projects_own_gitignore_files_count() {
    let repo = Repo::with(&["work/app/a.yaml", "work/app/b.yaml", "work/app/c.yaml"]);
    repo.write(".gitignore", "a.yaml\n").write("git/ignore", "a.yaml\n");
    repo.write("work/.gitignore", "\u{feff}b.yaml\r\nc.yaml\r\n");
    repo.write("work/app/.gitignore", "!c.yaml\n");
    let files = || {
        let mut command = repo.command();
        command.current_dir(repo.path("work")).env("XDG_CONFIG_HOME", repo.path(""));
        Check::of(&mut command, &["app"], "").passing().files().join(" ")
    };
    assert_eq!(files(), "app/a.yaml app/c.yaml");
    repo.write("work/.git/info/exclude", "a.yaml\n");
    assert_eq!(files(), "app/a.yaml app/c.yaml");
}

#[test]
fn a_file_named_in_several_ways_is_read_once_under_its_relative_name() {
    let repo = Repo::with(&["app/a.yaml"]);
    let absolute = repo.path("app/a.yaml");
    let check = repo.check(&[absolute.to_str().unwrap(), "./app/", ".", "app/../app/a.yaml"]);
    assert_eq!(check.files(), ["app/a.yaml"]);
    assert_eq!(check.sets(), ["of plain files: 1 object"]);
}

#[test]
fn a_missing_path_is_an_error_and_the_rest_is_checked() {
    let check = Repo::with(&["a.yaml"]).check(&["a.yaml", "gone"]);
    assert_eq!(check.error(), "gone: no such file or folder");
    assert_eq!(check.report["summary"]["objects"], 1);
}

#[test]
fn no_object_at_all_is_an_error() {
    let repo = Repo::new();
    repo.write("compose.yaml", "services: {}\n");
    assert_has(&repo.check(&[]).error(), &["no Kubernetes object"]);
}

#[test]
fn standard_input_is_read_only_when_named_and_must_hold_something() {
    let repo = Repo::with(&["a.yaml"]);
    let check = |arguments, input: &str| Check::of(&mut repo.command(), arguments, input);
    assert_eq!(check(&["."], &config_map("piped")).passing().files(), ["a.yaml"]);
    assert_eq!(check(&["-", "."], &config_map("piped")).passing().files(), ["<stdin>", "a.yaml"]);
    assert_eq!(check(&["-", "."], "").error(), "<stdin>: no object was read from standard input");
}

#[test]
fn limits_hold_for_files_for_standard_input_and_for_the_whole_run() {
    let repo = Repo::with(&["a.yaml", "b.yaml", "c.yaml"]);
    repo.write("plimsoll.toml", "[limits]\nobjects = 2\nfile-size = 100\n");
    assert_has(&repo.check(&[]).error(), &["more than 2 objects"]);
    let large = config_map("large") + &"#".repeat(100);
    repo.write("b.yaml", &large);
    assert_has(&repo.check(&[]).error(), &["b.yaml: is larger than", "file-size"]);
    assert_has(&Check::of(&mut repo.command(), &["-"], &large).error(), &["<stdin>: is larger"]);
}

#[test]
fn the_cluster_and_the_previous_release_are_no_part_of_the_manifests() {
    let repo = Repo::with(&["a.yaml", "cluster/b.yaml", "previous/c.yaml"]);
    let check = repo.check(&["--onto", "cluster", "--upgrade-from", "previous"]).passing();
    assert_eq!(check.sets(), ["of plain files: 1 object"]);
    assert_eq!(check.files(), ["a.yaml", "previous/c.yaml"]);
    assert_has(
        &repo.check(&["--upgrade-from", "gone"]).error(),
        &["gone: in the previous release"],
    );
}

#[test]
fn named_files_meet_their_previous_versions_and_deleted_neighbours_only() {
    let repo = Repo::with(&["new/a.yaml", "new/b.yaml", "old/a.yaml", "old/b.yaml", "old/c.yaml"]);
    let check = repo.check(&["new/a.yaml", "--upgrade-from", "old"]).passing();
    assert_eq!(check.files(), ["new/a.yaml", "old/a.yaml", "old/c.yaml"]);
}

#[test]
fn a_flux_kustomization_is_a_manifest_whatever_its_file_is_called() {
    let object = |api, kind| format!("apiVersion: {api}\nkind: {kind}\nmetadata: {{name: a}}\n");
    let repo = Repo::new();
    repo.write("kustomization.yaml", object("kustomize.toolkit.fluxcd.io/v1", "Kustomization"));
    repo.write("release.yaml", object("helm.toolkit.fluxcd.io/v2", "HelmRelease"));
    repo.write("app.yaml", object("argoproj.io/v1alpha1", "Application"));
    repo.write("labels.yaml", object("builtin", "LabelTransformer"));
    let check = repo.check(&[]).passing();
    assert_eq!(check.files(), ["app.yaml", "kustomization.yaml", "release.yaml"]);
    assert_eq!(check.findings("missing-source"), ["kustomization.yaml:3", "release.yaml:3"]);
}

#[test]
fn a_missing_renderer_is_an_error_for_each_set_that_needs_it() {
    let repo = Repo::of_a_team();
    let check = Check::of(repo.command().env("PATH", repo.path("plain")), &[], "");
    assert_eq!((check.status, check.errors().len()), (2, 3));
    assert_has(&check.errors()[0], &["charts/shop/Chart.yaml: ", "helm, which is not on PATH"]);
    assert_has(&check.errors()[1], &["dev/kustomization.yaml: ", "kustomize or kubectl"]);
    assert_eq!(check.files(), ["plain/namespace.yaml"]);
}

#[cfg(unix)]
#[test]
fn links_are_followed_once_and_loops_end() {
    let repo = Repo::with(&["app/a.yaml", "shared/b.yaml"]);
    let link = |name, target| std::os::unix::fs::symlink(target, repo.path(name)).unwrap();
    link("app/0.yaml", "a.yaml");
    link("app/here", ".");
    link("app/up", "..");
    link("app/more", "../shared");
    link("shared/back", "../app");
    let check = repo.check(&["app"]).passing();
    assert_eq!(check.files(), ["app/a.yaml", "app/more/b.yaml"]);
    assert_has(&check.notices().concat(), &["app/up: this link leads to a folder above it"]);

    link("app/self.yaml", "self.yaml");
    assert_has(&repo.check(&["app"]).error(), &["app/self.yaml: cannot follow this link"]);
}

#[cfg(unix)]
#[test]
fn what_cannot_be_read_is_an_error_and_blocks_nothing() {
    let repo = Repo::with(&["a.yaml"]);
    assert!(
        std::process::Command::new("mkfifo")
            .arg(repo.path("pipe.yaml"))
            .status()
            .unwrap()
            .success()
    );
    assert_has(&repo.check(&[]).error(), &["pipe.yaml: is no regular file"]);

    // Unlike a file without permissions, a folder cannot be read by root either.
    let mut command = repo.command();
    command.args(["check", "-", "a.yaml"]).stdin(std::fs::File::open(repo.path("")).unwrap());
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_has(&String::from_utf8_lossy(&output.stdout), &["cannot be read"]);
}
