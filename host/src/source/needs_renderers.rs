//! What no report shows whole: where each field leads, and which set gets which previous object.

use std::fs;

use tempfile::TempDir;

use super::*;

const TEAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data/repository");

/// Two copies of a team's repository, `old` and `new`.
struct Releases(TempDir);

impl Releases {
    fn new() -> Self {
        let releases = Self(TempDir::new().unwrap());
        for entry in ignore::Walk::new(TEAM).flatten().filter(|entry| entry.path().is_file()) {
            let name = entry.path().strip_prefix(TEAM).unwrap().display();
            let text = fs::read_to_string(entry.path()).unwrap();
            ["old", "new"].iter().for_each(|tree| releases.write(&format!("{tree}/{name}"), &text));
        }
        releases.write("new/plimsoll.toml", "");
        releases
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn load(&self, path: &str, previous: Option<&str>) -> Loaded {
        let config = Config::read(&self.path("new/plimsoll.toml")).unwrap();
        let (paths, previous) = ([self.path(path)], previous.map(|name| self.path(name)));
        let upgrade_from = previous.as_deref();
        load(&Request { upgrade_from, ..Request::new(&paths, &config) }).unwrap()
    }

    fn only_set(&self, path: &str, previous: Option<&str>) -> Set {
        let mut loaded = self.load(path, previous);
        assert_eq!((&loaded.errors[..], loaded.sets.len()), (&[][..], 1));
        loaded.sets.remove(0)
    }
}

#[track_caller]
fn assert_traces(set: &Set, kind: &str, expected: &[(&str, &str)]) {
    let object = set.manifests.iter().find(|object| object.kind() == kind).unwrap();
    for (pointer, place) in expected {
        let Trace { file, line, .. } = set.trace(object, pointer).unwrap();
        let found = format!("{file}:{}", line.unwrap_or(0));
        assert!(found.ends_with(place), "{pointer} is at {found}, not {place}");
    }
}

/// The names in each set's previous version that the set no longer has.
fn dropped(loaded: &Loaded) -> Vec<&str> {
    let pairs =
        loaded.sets.iter().flat_map(|set| set.previous.iter().flatten().map(move |old| (set, old)));
    let is_kept = |set: &Set, old: &Object| {
        set.manifests.iter().any(|new| (new.kind(), new.name()) == (old.kind(), old.name()))
    };
    pairs.filter(|(set, old)| !is_kept(set, old)).filter_map(|(_, old)| old.name()).collect()
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn fields_lead_to_the_base_or_patch_that_wrote_them() {
    let set = Releases::new().only_set("new/kustomize/overlays/production", None);
    assert_traces(
        &set,
        "Deployment",
        &[
            ("/metadata/name", "base/till.yaml:9"),
            ("/spec/replicas", "production/kustomization.yaml:17"),
            ("/spec/template/spec", "base/till.yaml:16"),
            ("/spec/template/spec/tolerations/0", "production/tolerate.yaml:9"),
            ("/spec/template/spec/containers/0/resources", "tracing/kustomization.yaml:13"),
            ("/spec/template/spec/containers/1/resources", "base/till.yaml:19"),
            ("/spec/template/spec/containers/1/image", "production/kustomization.yaml:14"),
            ("/spec/template/spec/containers/1/tty", "production/terminal.yaml:3"),
            ("/spec/template/spec/containers/1/envFrom/0/configMapRef/name", "base/till.yaml:23"),
        ],
    );
    let generated =
        [("", "base/kustomization.yaml:4"), ("/data/CURRENCY", "base/kustomization.yaml:6")];
    assert_traces(&set, "ConfigMap", &generated);
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn fields_lead_to_templates_and_those_of_a_package_to_its_dependency() {
    let releases = Releases::new();
    let set = releases.only_set("new/charts/shop", None);
    assert_traces(&set, "Deployment", &[("/spec/replicas", "shop/templates/front.yaml:12")]);
    assert_traces(&set, "CustomResourceDefinition", &[("/spec/scope", "crds/basket.yaml:7")]);
    assert_traces(&set, "ConfigMap", &[("/data/size", "charts/store/templates/settings.yaml:6")]);
    assert!(set.manifests.iter().all(|object| object.namespace().is_none()));

    let mut helm = tool::command("helm");
    helm.current_dir(releases.path("new/charts/shop/charts")).args(["package", "store"]);
    assert!(helm.output().unwrap().status.success());
    fs::remove_dir_all(releases.path("new/charts/shop/charts/store")).unwrap();
    let set = releases.only_set("new/charts/shop", None);
    assert_traces(&set, "ConfigMap", &[("/data/size", "shop/Chart.yaml:5")]);
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn the_previous_tree_may_be_the_repository_or_any_part_that_holds_what_is_checked() {
    let releases = Releases::new();
    let keys = "release-name = 'live'\nvalues = ['charts/shop/values-dev.yaml']";
    releases.write("new/plimsoll.toml", &format!("[[target]]\npaths = ['charts/shop']\n{keys}"));
    releases.write("old/charts/shop/values-dev.yaml", "replicas: 7\n");
    for tree in ["old", "old/charts", "old/charts/shop"] {
        let previous = releases.only_set("new/charts/shop", Some(tree)).previous.unwrap();
        let front = previous.iter().find(|object| object.kind() == "Deployment").unwrap();
        assert_eq!((previous.len(), front.name()), (4, Some("live-front")), "{tree}");
        assert_eq!(front.release.as_deref(), Some("live"));
        assert_eq!(serde_json::to_string(&front.json().at("/spec/replicas")).unwrap(), "7");
    }
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn a_chart_that_moved_is_paired_and_gets_its_targets_keys() {
    let releases = Releases::new();
    fs::rename(releases.path("new/charts/shop"), releases.path("new/store")).unwrap();
    releases.write("new/plimsoll.toml", "[[target]]\npaths = ['store']\nrelease-name = 'live'");
    let loaded = releases.load("new", Some("old"));
    assert_eq!((loaded.sets.len(), dropped(&loaded)), (4, vec![]));
    assert!(
        loaded.sets.iter().all(|set| set.previous.as_ref().unwrap().len() == set.manifests.len())
    );
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn what_moved_between_sets_is_not_left_over_and_what_was_dropped_is() {
    let releases = Releases::new();
    let settings = |name| format!("apiVersion: v1\nkind: ConfigMap\nmetadata: {{name: {name}}}\n");
    releases.write("old/plain/moved.yaml", &settings("moved"));
    releases.write("new/charts/shop/templates/moved.yaml", &settings("moved"));
    releases.write("old/plain/dropped.yaml", &settings("dropped"));
    let loaded = releases.load("new", Some("old"));
    assert_eq!(dropped(&loaded), ["dropped"]);
    assert_eq!(loaded.sets[1].previous.as_ref().unwrap().len(), 5);

    releases.write("new/plain/dropped.yaml", &(settings("dropped") + "data: ["));
    assert_eq!(dropped(&releases.load("new", Some("old"))), [""; 0]);
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn what_helm_printed_belongs_to_the_release_of_the_chart_that_succeeds_it() {
    let releases = Releases::new();
    let mut helm = tool::command("helm");
    let printed = helm.arg("template").arg(releases.path("old/charts/shop")).output().unwrap();
    releases.write("printed.yaml", str::from_utf8(&printed.stdout).unwrap());
    let previous = releases.only_set("new/charts/shop", Some("printed.yaml")).previous.unwrap();
    let names: Vec<_> = previous.iter().map(|object| object.release.as_deref()).collect();
    assert_eq!(names, [Some("release-name"); 4]);
}
