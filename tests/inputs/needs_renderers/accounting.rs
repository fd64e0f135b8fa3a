//! No name, place or neighbour keeps a manifest from being checked.

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::inputs::accounting::FAULTY;
use crate::support::{Repo, assert_has, config_map};

const CHART: &str = "apiVersion: v2\nname: shop\nversion: 1.0.0\n";

/// Folders of charts and overlays, and beside them.
const PLACES: [&str; 12] = [
    "",
    "base/",
    "live/",
    "component/",
    "shop/",
    "shop/templates/",
    "shop/crds/",
    "shop/charts/",
    "shop/charts/part/",
    "shop/charts/part/templates/",
    "library/",
    "library/templates/",
];

const WORDS: [&str; 20] = [
    "patch",
    "os-patch",
    "patches",
    "test",
    "tests",
    "testdata",
    "values",
    "values-prod",
    "ci",
    "files",
    "examples",
    "templates",
    "charts",
    ".hidden",
    "_partial",
    "vendor",
    "ignored",
    "NOTES",
    "a b",
    "till",
];

fn charts_and_overlays() -> Repo {
    let repo =
        Repo::with(&["base/a.yaml", "shop/templates/b.yaml", "shop/charts/part/templates/c.yaml"]);
    repo.write("base/kustomization.yaml", "resources: [a.yaml]");
    repo.write(
        "component/kustomization.yaml",
        "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nnamePrefix: a",
    );
    repo.write("live/kustomization.yaml", "resources: [../base]\ncomponents: [../component]");
    repo.write("shop/Chart.yaml", CHART).write("shop/.helmignore", "ignored*");
    repo.write("shop/charts/part/Chart.yaml", CHART.replace("shop", "part"));
    repo.write("library/Chart.yaml", format!("{CHART}type: library"));
    repo
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_planted_manifest_is_reported_or_the_check_is_incomplete() {
    let arguments = ["--rule=selector-mismatch"];
    charts_and_overlays().check(&arguments).clean();

    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[13; 32]);
    let mut pick = |choices: &[&'static str]| choices[random.random_range(0..choices.len())];
    let mut reported = 0;
    for round in 0..48 {
        let folders: String =
            (0..round / PLACES.len() % 3).map(|_| format!("{}/", pick(&WORDS))).collect();
        let (place, extension) = (PLACES[round % PLACES.len()], pick(&["yaml", "yml", "YAML"]));
        let name = format!("{place}{folders}{}.{extension}", pick(&WORDS));
        let before = pick(&["", "", "---\n", "# patch\n", "# {{ 1 }}\n", "\u{feff}"]);
        let (indent, header) =
            (pick(&["  ", "  ", "  ", "\t"]), pick(&["kind", "kind", "kind", "Kind"]));
        let text = FAULTY.replace("  name", &format!("{indent}name")).replace("kind", header);

        let check = charts_and_overlays().write(&name, format!("{before}{text}")).check(&arguments);
        let is_reported =
            check.findings("selector-mismatch").iter().any(|it| it.starts_with(&name));
        assert!(is_reported || check.status == 2, "{name}:\n{before}{text}\n{}", check.stderr);
        reported += usize::from(is_reported);
    }
    assert!(reported >= 12, "most checks were only incomplete: {reported} reported it");
}

#[test]
#[ignore = "needs helm, kustomize and kubectl; run scripts/test"]
fn a_target_leaves_unlisted_files_out_of_its_overlays_set() {
    let repo = Repo::with(&["live/a.yaml"]);
    repo.write("live/kustomization.yaml", "resources: [a.yaml]");
    repo.write("live/copy.yaml", config_map("a") + "data: {a: b}");
    repo.write("plimsoll.toml", "[[target]]\npaths = ['live']");
    let check = repo.check(&["--rule=duplicate-object"]);
    check.clean();
    assert_has(
        &check.states().join("\n"),
        &["live/a.yaml: used by a render", "live/copy.yaml: checked"],
    );
}
