use crate::support::{Repo, assert_has, config_map};

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn each_chart_and_overlay_is_a_set_and_their_parts_are_not() {
    let check = Repo::of_a_team().check(&[]).passing();
    assert_eq!(
        check.sets(),
        [
            "of plain files: 1 object",
            "charts/shop: 4 objects",
            "kustomize/overlays/dev: 3 objects",
            "kustomize/overlays/production: 3 objects",
        ]
    );
    assert_eq!(check.notices(), [""; 0]);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn init_writes_a_target_for_each_environment_and_findings_name_their_source() {
    let repo = Repo::of_a_team();
    assert!(repo.command().arg("init").output().unwrap().status.success());
    let check = repo.check(&[]).passing();
    assert_eq!(
        check.sets(),
        [
            "of plain files: 1 object",
            "shop: 4 objects",
            "charts/shop/dev: 4 objects",
            "charts/shop/production: 4 objects",
            "kustomize/overlays/dev: 3 objects",
            "kustomize/overlays/production: 3 objects",
        ]
    );
    assert_eq!(
        check.findings("blanket-toleration"),
        ["charts/shop/templates/front.yaml:22", "kustomize/overlays/production/tolerate.yaml:9"]
    );
    assert_eq!(check.findings("duplicate-object"), [""; 0]);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn init_comments_a_remedy_that_works_once_it_is_turned_on() {
    let repo = Repo::new();
    let chart = |name| format!("apiVersion: v2\nname: {name}\nversion: 1.0.0\n");
    let dependency = "dependencies: [{name: db, version: 1.0.0, repository: 'file://../db'}]\n";
    repo.write("app/Chart.yaml", &(chart("app") + dependency));
    repo.write("db/Chart.yaml", chart("db")).write("db/templates/a.yaml", config_map("db"));
    repo.write("web/Chart.yaml", chart("web"));
    repo.write("web/templates/a.yaml", config_map("{{ required \"set a host\" .Values.host }}"));
    assert!(repo.command().arg("init").output().unwrap().status.success());
    let written = repo.read("plimsoll.toml");
    assert_has(&written, &["set a host", "# values = ["]);
    assert_eq!(repo.check(&[]).errors().len(), 1);
    assert!(!repo.path("app/charts").exists());

    repo.write("plimsoll.toml", written.replace("    # \"/", "    \"/"));
    assert_eq!(repo.check(&[]).passing().sets(), ["app: 1 object", "db: 1 object"]);

    let is_key = |line: &&str| {
        line.starts_with("# [[") || line.split(' ').nth(2) == Some("=") && !line.contains('`')
    };
    let turned_on: Vec<_> = written.lines().filter(is_key).map(|line| &line[2..]).collect();
    repo.write("plimsoll.toml", turned_on.join("\n")).write("path/to/values.yaml", "host: web\n");
    let check = repo.check(&[]).passing();
    assert_eq!(check.sets(), ["app: 1 object", "db: 1 object", "web: 1 object"]);
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn init_can_exclude_what_fails_so_that_a_baseline_is_written_and_it_quotes_no_value() {
    let repo = Repo::with(&["ok [1].yaml"]);
    repo.write("ok [1].yaml", config_map("ok"))
        .write("bad [1].yaml", "apiVersion: v1\nkind: Pod\na: b: c\n");
    // The base fails too, which shows only once its overlay is excluded.
    repo.write("app/kustomization.yaml", "resources: [../base]\n");
    repo.write("base/kustomization.yaml", "resources: [absent.yaml]\n");
    repo.write("web/Chart.yaml", "apiVersion: v2\nname: web\nversion: 1.0.0\n");
    repo.write("web/values.yaml", "password: hunter2hunter2\n");
    repo.write(
        "web/templates/a.yaml",
        "{{ fail (print \"this is too weak: \" .Values.password) }}",
    );
    repo.run(&["init", "--exclude-failing"]).exits(0);
    let written = repo.read("plimsoll.toml");
    assert_has(&written, &["\n    \"/app/\",  # ", "\n    \"/base/\",  # ", "too weak"]);
    assert!(!written.contains("hunter2"), "{written}");
    assert_eq!(repo.check(&["--write-baseline=baseline.json"]).passing().files(), ["ok [1].yaml"]);

    // A file that exists is amended, and keeps all else.
    let own = "# Mine.\r\nexclude = ['app', 'base', 'web']\r\n";
    repo.write("plimsoll.toml", own).run(&["init", "--exclude-failing"]).exits(0);
    assert!(repo.read("plimsoll.toml").starts_with("# Mine.\r\nexclude = [\r\n    \"/bad"));
    repo.check(&[]).passing();
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn init_merges_no_overlays_and_offers_one_key_for_all_that_need_it() {
    let repo = Repo::with(&["shared/a.yaml", "production/notes/b.yaml"]);
    for folder in ["production/east", "production/west", "test/east"] {
        repo.write(&format!("{folder}/kustomization.yaml"), "resources: [../../shared/a.yaml]\n");
    }
    repo.run(&["init"]).exits(0);
    let written = repo.read("plimsoll.toml");
    assert_has(&written, &["3 Kustomizations", "# \"/test/east/\",  # needs load-restrictor"]);
    repo.write("plimsoll.toml", written.replace("# load-restrictor", "load-restrictor"));
    assert_eq!(repo.check(&[]).passing().sets().len(), 4);
}
