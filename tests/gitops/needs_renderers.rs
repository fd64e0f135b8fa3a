mod needs_flux;
mod needs_linters;
mod needs_registry;
mod needs_shared;
mod repositories;

use std::process::Command;

use serde_json::Value;

use super::{HERE, application, deployed};
use crate::support::{Check, Ran, Repo, assert_has, config_map, project};

fn kustomization(name: &str, rest: &str) -> String {
    format!(
        "---\napiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\n\
         metadata: {{name: {name}, namespace: flux-system}}\nspec:\n  interval: 10m\n  prune: true\n  \
         sourceRef: {{kind: GitRepository, name: flux-system}}\n  {rest}\n"
    )
}

fn example() -> Repo {
    let repo = Repo::new();
    repo.copy(&project("examples/gitops"), "");
    repo
}

fn edit(repo: &Repo, file: &str, old: &str, new: &str) {
    assert_has(&repo.read(file), &[old]);
    repo.write(file, repo.read(file).replace(old, new));
}

/// A user's machine, with a home and a cache of its own.
struct Machine(Repo);

impl Machine {
    fn prepare<'c>(&self, command: &'c mut Command) -> &'c mut Command {
        for variable in
            ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "DOCKER_CONFIG", "PLIMSOLL_CACHE_DIR"]
        {
            command.env(variable, self.0.path(""));
        }
        command
    }

    /// The words are split at spaces.
    fn run(&self, words: &str) -> String {
        let mut words = words.split(' ');
        let mut command = Command::new(words.next().unwrap());
        Ran::of(self.prepare(self.0.surround(&mut command)).args(words)).exits(0).stdout
    }

    /// Only one rule runs, since this cache has no compiled modules.
    fn check(&self, repo: &Repo, arguments: &[&str]) -> Check {
        Check::of(
            self.prepare(&mut repo.command()),
            &[arguments, &["--rule=invalid-quantity"]].concat(),
            "",
        )
    }

    /// Packages the example's chart as `web-VERSION.tgz`.
    fn package(&self, version: &str) {
        self.0.copy(&project("examples/gitops/charts/web"), "web");
        self.0.write("web/values.schema.json", r#"{"properties": {"image": {"type": "string"}}}"#);
        self.run(&format!("helm package web --version={version}"));
    }
}

/// Its line 9 has a quantity that does not parse.
fn release_of(source: &str, chart: &str) -> Repo {
    let repo = Repo::new();
    let release = format!(
        "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {{name: till, namespace: shop}}\n\
         spec:\n  interval: 1h\n  {chart}\n  values:\n    image: till:1\n    memory: 512MB\n"
    );
    let source = format!(
        "apiVersion: source.toolkit.fluxcd.io/v1\nmetadata: {{name: far, namespace: shop}}\n{source}\n"
    );
    repo.write("release.yaml", release).write("source.yaml", source);
    repo.write("plimsoll.toml", "this-repository = ['https://git.example.com/*']");
    repo
}

#[track_caller]
fn assert_rendered(check: Check) {
    assert_eq!(check.passing().findings("invalid-quantity"), ["release.yaml:9"]);
}

fn sorted(mut objects: Vec<Value>) -> Vec<Value> {
    objects.sort_by_key(|it| (it["kind"].to_string(), it["metadata"]["name"].to_string()));
    objects
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn the_example_has_a_set_for_each_cluster_and_a_finding_is_at_the_variable() {
    let repo = example();
    let check = repo.check(&[]);
    check.clean();
    let clusters = check.sets().into_iter().filter(|it| !it.ends_with(" 0 objects"));
    assert_eq!(
        Vec::from_iter(clusters),
        ["clusters/staging: 4 objects", "clusters/production: 4 objects"]
    );

    edit(&repo, "clusters/production/apps.yaml", "512Mi", "512MB");
    assert_eq!(repo.check(&[]).findings("invalid-quantity"), ["clusters/production/apps.yaml:13"]);
    repo.check(&["--target=clusters/staging"]).clean();
    repo.run(&["check", "--write-baseline=baseline.json"]).exits(0);
    repo.check(&["--baseline=baseline.json"]).clean();
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn enforced_rules_see_what_is_deployed() {
    let (repo, platform) = (example(), Repo::new());
    platform.write("it.toml", "[rules.unpinned-image]\nseverity = 'error'\n");
    let enforce = format!("--enforce={}", platform.path("it.toml").display());
    repo.check(&[&enforce]).clean();
    edit(&repo, "apps/till.yaml", "till:1.4.2", "till:latest");
    let check =
        repo.write("plimsoll.toml", "[rules.unpinned-image]\nseverity = 'off'").check(&[&enforce]);
    assert_eq!(
        (check.status, check.findings("unpinned-image")),
        (1, vec!["apps/till.yaml:13".into()])
    );
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn an_upgrade_knows_what_flux_prunes() {
    let (old, new) = (example(), example());
    let from = format!("--upgrade-from={}", old.path("").display());
    old.write(
        "apps/more.yaml",
        config_map("prices")
            + "  namespace: shop\n---\n{apiVersion: v1, kind: Namespace, metadata: {name: stock}}",
    );
    assert_eq!(new.check(&[&from]).passing().found(), ["prunes-data Namespace/stock"]);

    edit(&new, "clusters/staging/apps.yaml", "prune: true", "prune: false");
    let staging = new.check(&[&from, "--target=clusters/staging"]);
    assert_eq!(staging.passing().found(), ["upgrade-leftover ConfigMap/prices"]);
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn a_crd_of_one_release_validates_the_resources_of_another_and_must_not_wait_for_them() {
    let repo = example();
    repo.write(
        "charts/web/crds/till.yaml",
        "apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tills.shop.example.com}
spec:
  group: shop.example.com
  scope: Cluster
  names: {kind: Till, plural: tills}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {drawers: {type: integer}}}}}
",
    );
    let till =
        "apiVersion: shop.example.com/v1\nkind: Till\nmetadata: {name: front}\ndrawers: two\n";
    let found =
        repo.write("apps/front.yaml", till).check(&["--target=clusters/staging"]).passing().found();
    assert_eq!(found, ["install-order Till/front", "wrong-type Till/front"]);

    std::fs::remove_file(repo.path("apps/front.yaml")).unwrap();
    repo.write("tills/front.yaml", till.replace("two", "2"));
    repo.write(
        "clusters/staging/tills.yaml",
        kustomization("tills", "path: tills\n  dependsOn: [{name: apps}]"),
    );
    repo.check(&[]).clean();
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn a_cycle_that_never_settles_is_refused() {
    let repo = Repo::new();
    repo.write("root.yaml", kustomization("root", "path: loop\n  postBuild: {substitute: {N: a}}"));
    repo.write(
        "loop/next.yaml",
        kustomization("'next-${N}'", "path: loop\n  postBuild: {substitute: {N: '${N}a'}}"),
    );
    repo.check(&[]).fails_with("a cycle that never settles");
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn a_helm_release_and_an_application_give_what_helm_gives() {
    let repo = Repo::new();
    repo.copy(&project("examples/gitops/charts"), "charts");
    repo.write("env/till.yaml", "image: till:1\nmemory: 1Gi\n");
    let mut helm = Command::new("helm");
    helm.args([
        "template",
        "shop-till",
        "charts/web",
        "--values=env/till.yaml",
        "--set=memory=2Gi",
    ]);
    let printed = Repo::new();
    printed.write("all.yaml", Ran::of(repo.surround(&mut helm)).exits(0).stdout);

    let of_flux = "apiVersion: v1
kind: ConfigMap
metadata: {name: values, namespace: flux-system}
data: {values.yaml: '{image: \"till:1\", memory: 1Gi}'}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: till, namespace: flux-system}
spec:
  targetNamespace: shop
  chart: {spec: {chart: charts/web, sourceRef: {kind: GitRepository, name: flux-system}}}
  valuesFrom: [{kind: ConfigMap, name: values}]
  values: {memory: 2Gi}
";
    let helm = "{valueFiles: [$values/env/till.yaml], parameters: [{name: memory, value: 2Gi}]}";
    let sources = format!(
        "sources: [{{repoURL: '{HERE}', path: charts/web, helm: {helm}}}, {{repoURL: '{HERE}', ref: values}}]"
    );
    for deployer in [of_flux.into(), application("shop-till", &sources)] {
        let mut objects = repo.write("deploy.yaml", deployer).objects(&[]);
        objects.retain(|it| it["kind"] == "Deployment");
        objects
            .iter_mut()
            .for_each(|it| _ = it["metadata"].as_object_mut().unwrap().remove("namespace"));
        assert_eq!(objects, printed.objects(&[]));
    }
}

#[test]
#[ignore = "needs helm and kustomize; run scripts/test"]
fn go_templates_and_kustomize_options_are_applied() {
    let repo = Repo::with(&["till/till.yaml"]);
    repo.write("till/kustomization.yaml", "resources: [till.yaml]\nnamePrefix: old-");
    repo.write("stages/blue.json", r#"{"stage": {"name": "Blue"}}"#);
    repo.write(
        "set.yaml",
        format!(
            "apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {{name: shop, namespace: argocd}}
spec:
  goTemplate: true
  generators: [{{git: {{repoURL: '{HERE}', revision: HEAD, files: [{{path: 'stages/*.json'}}]}}}}]
  template:
    metadata: {{name: '{{{{ .stage.name | lower }}}}'}}
    spec:
      project: default
      source: {{repoURL: '{HERE}', path: till, kustomize: {{namePrefix: '{{{{ .stage.name | lower }}}}-', namespace: shop}}}}
      destination: {{name: in-cluster}}
"
        ),
    );
    assert_eq!(deployed(&repo, &[]), ["ConfigMap shop/blue-till"]);
}

#[test]
#[ignore = "needs helm and kustomize"]
fn a_flux_object_that_no_cluster_deploys_may_still_lack_its_patches() {
    let definition = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: a}, spec: {
        group: image.toolkit.fluxcd.io, names: {kind: ImagePolicy}, versions: [{name: v1, served: true,
        schema: {openAPIV3Schema: {type: object, required: [spec], x-kubernetes-preserve-unknown-fields: true}}}]}}";
    let unused = "{apiVersion: image.toolkit.fluxcd.io/v1, kind: ImagePolicy, metadata: {name: a}}";
    for (repo, severity) in [(example(), "warning"), (Repo::new(), "error")] {
        let schemas = Repo::new();
        let flag = format!(
            "--schemas={}",
            schemas.write("crd.yaml", definition).path("crd.yaml").display()
        );
        let check =
            repo.write("unused.yaml", unused).check(&["--rule=missing-field", &flag]).passing();
        assert_eq!(check.report["findings"][0]["severity"], severity);
    }
}
