//! Holds `--since` against two full checks: one writes a baseline of the base, and one uses it.

use std::collections::BTreeSet;
use std::fs;

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::super::{account, deployment, faulty, text};
use super::CHART;
use crate::support::{Check, Repo, config_map};

/// These fire only with a previous release, which a full check lacks.
const UPGRADE_RULES: [&str; 3] = ["immutable-field-change", "stale-config", "upgrade-leftover"];

const CONFIG: &str = "load-restrictor = 'LoadRestrictionsNone'\n\
    [[target]]\nname = 'web'\npaths = ['charts/web']\neach-values = 'env/*.yaml'\n\
    [[target]]\nname = 'plain'\npaths = ['plain']\ncomplete = true\n";
const CRD: &str = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\n\
    metadata: {name: kilns.example.com}\nspec:\n  group: example.com\n  scope: Namespaced\n  \
    names: {kind: Kiln, plural: kilns}\n  versions:\n    - name: v1\n      served: true\n      \
    storage: true\n      schema:\n        openAPIV3Schema:\n          type: object\n          \
    properties: {spec: {type: object, properties: {ok: {type: integer}}}}\n";
const KILN: &str =
    "apiVersion: example.com/v1\nkind: Kiln\nmetadata: {name: kiln}\nspec: {ok: 1}\n";
const NAMESPACE: &str = "apiVersion: v1\nkind: Namespace\nmetadata: {name: shop}\n";

/// Each `ok` marks a place where an edit makes a fault.
fn files() -> Vec<(&'static str, String)> {
    let own = |text: &str| text.to_owned();
    let patch = "- {op: replace, path: /metadata/name, value: patched-ok}\n";
    let platform = [own(NAMESPACE), account("auditor"), deployment("gauge", "gauge", "runner-ok")];
    vec![
        ("plimsoll.toml", own(CONFIG)),
        ("README.md", own("ok")),
        ("loose.yaml", config_map("loose-ok")),
        ("plain/till.yaml", deployment("till", "till", "till-ok")),
        ("plain/account.yaml", account("till-ok")),
        ("base/kustomization.yaml", own("resources: [a.yaml, old.yaml]\n")),
        ("base/a.yaml", config_map("base-ok")),
        ("base/old.yaml", faulty("old")),
        (
            "parts/tracing/kustomization.yaml",
            own(
                "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [a.yaml]\n",
            ),
        ),
        ("parts/tracing/a.yaml", config_map("tracing-ok")),
        ("dev/kustomization.yaml", own("resources: [../base]\ncomponents: [../parts/tracing]\n")),
        (
            "prod/kustomization.yaml",
            own(
                "resources: [../base]\npatches: [{path: ../tuning/name.txt, target: {name: base-.*}}]\n",
            ),
        ),
        ("tuning/name.txt", own(patch)),
        ("definitions/kustomization.yaml", own("resources: [crd.yaml]\n")),
        ("definitions/crd.yaml", own(CRD)),
        ("kilns/kustomization.yaml", own("resources: [kiln.yaml]\n")),
        ("kilns/kiln.yaml", own(KILN)),
        ("platform/kustomization.yaml", own("resources: [all.yaml]\n")),
        ("platform/all.yaml", platform.join("---\n")),
        ("accounts/kustomization.yaml", own("resources: [runner.yaml]\n")),
        ("accounts/runner.yaml", account("runner-ok")),
        ("charts/web/Chart.yaml", own(CHART)),
        ("charts/web/values.yaml", own("first: first-ok\n")),
        ("charts/web/name.txt", own("file-ok")),
        ("charts/web/templates/a.yaml", config_map("{{ .Values.first }}-{{ .Values.second }}")),
        ("charts/web/templates/b.yaml", config_map("{{ .Files.Get \"name.txt\" }}")),
        ("env/one.yaml", own("second: one-ok\n")),
        ("env/two.yaml", own("second: two-ok\n")),
    ]
}

fn edit(repo: &Repo, random: &mut TestRng) -> String {
    let files = files();
    let (name, content) = &files[random.random_range(1..files.len())];
    let folder = name.rsplit_once('/').map_or(".", |(folder, _)| folder);
    let way = ["spoil", "spoil", "spoil", "comment", "delete", "add", "rename"]
        [random.random_range(0..7)];
    match way {
        "spoil" => _ = repo.write(name, content.replace("-ok", "-Bad").replace("{ok:", "{bad:")),
        "comment" => _ = repo.write(name, format!("{content}\n# A remark.\n")),
        "delete" => _ = fs::remove_file(repo.path(name)),
        "add" => _ = repo.write(&format!("{folder}/added.yaml"), faulty("added")),
        _ => _ = fs::rename(repo.path(folder), repo.path(&format!("{folder}-renamed"))),
    }
    format!("{way} {name}")
}

fn findings(check: &Check) -> BTreeSet<String> {
    let mut all = BTreeSet::new();
    for finding in check.report["findings"].as_array().unwrap() {
        let [rule, severity] = ["rule", "severity"].map(|key| text(&finding[key]));
        let (object, targets) = (&finding["object"]["name"], &finding["targets"]);
        let is_compared = !UPGRADE_RULES.contains(&rule);
        all.extend(is_compared.then(|| format!("{severity} {rule} {object} {targets}")));
    }
    all
}

#[test]
#[ignore = "needs git, helm and kustomize; run scripts/test"]
fn since_finds_what_two_full_checks_find() {
    let (repo, store) = (Repo::new(), Repo::new());
    files().iter().for_each(|(name, content)| _ = repo.write(name, content));
    let base = format!("--since={}", repo.commit());
    let baseline = store.path("baseline.json").display().to_string();
    repo.run(&["check", "--write-baseline", &baseline]).exits(0);

    let random = &mut TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let rounds = std::env::var("PLIMSOLL_TEST_ROUNDS").map_or(20, |it| it.parse().unwrap());
    let (mut found, mut skipped) = (0, 0);
    for _ in 0..rounds {
        let edits = Vec::from_iter((0..random.random_range(1..3)).map(|_| edit(&repo, random)));
        if random.random_bool(0.5) {
            repo.commit();
        }
        let (full, since) = (repo.check(&["--baseline", &baseline]), repo.check(&[&base]));
        assert_eq!(since.errors(), full.errors(), "{edits:?}");
        if full.status == 0 {
            assert_eq!(findings(&since), findings(&full), "{edits:?}");
            found += findings(&full).len();
            skipped += since.report["change"]["skippedSets"].as_u64().unwrap();
        }
        repo.git(&format!("reset --hard {}", &base["--since=".len()..]));
        repo.git("clean -d --force");
    }
    assert!(found >= 5 && skipped >= 20, "{found} findings, {skipped} skipped sets");
}
