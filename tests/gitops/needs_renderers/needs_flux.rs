use std::process::Command;

use super::{kustomization, sorted};
use crate::support::{Ran, Repo, config_map, project};

#[test]
#[ignore = "needs flux and kustomize; run scripts/test"]
fn a_kustomization_gives_what_flux_builds() {
    let repo =
        Repo::with(&["app/plain/till.yaml", "app/listed/ledger.yaml", "app/listed/unlisted.yaml"]);
    repo.copy(&project("examples/app"), "app/web");
    repo.write(
        "app/listed/kustomization.yaml",
        "namePrefix: own-\nresources: [ledger.yaml, ../../shared/stock.yaml]",
    );
    repo.write(
        "shared/stock.yaml",
        config_map("stock")
            + "data: {a: '${A}-${B:=b}', b: '$${A} $A', c: 'x${A:1:2}', d: '${A/bc/x}'}",
    );
    repo.write(
        "part/kustomization.yaml",
        "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [more.yaml]",
    );
    repo.write("part/more.yaml", config_map("more"));
    for fields in [
        "path: ./app",
        "path: ./app/listed\n  namePrefix: new-\n  nameSuffix: -x\n  targetNamespace: elsewhere",
        "path: ./app\n  components: [../part]\n  postBuild: {substitute: {A: abcd}}",
        "path: ./app\n  commonMetadata: {labels: {team: shop}, annotations: {note: a}}",
        "path: ./app\n  patches: [{target: {kind: ConfigMap}, patch: '- {op: add, path: /immutable, value: true}'}]",
    ] {
        repo.write("flux/it.yaml", kustomization("it", fields));
        let path = fields.lines().next().unwrap().trim_start_matches("path: ");
        let mut flux = Command::new("flux");
        flux.args([
            "build",
            "kustomization",
            "it",
            "--dry-run",
            "--kustomization-file=flux/it.yaml",
            "--path",
            path,
        ]);
        let built = Repo::new();
        built.write("all.yaml", Ran::of(repo.surround(&mut flux)).exits(0).stdout);
        let mut theirs = built.objects(&[]);
        for metadata in theirs.iter_mut().map(|it| it["metadata"].as_object_mut().unwrap()) {
            let labels = metadata["labels"].as_object_mut().unwrap();
            labels.retain(|key, _| !key.starts_with("kustomize.toolkit.fluxcd.io/"));
            if labels.is_empty() {
                metadata.remove("labels");
            }
        }
        let mut ours = repo.objects(&["flux"]);
        ours.retain(|it| it["kind"] != "Kustomization");
        assert_eq!(sorted(ours), sorted(theirs), "{fields}");
    }
}
