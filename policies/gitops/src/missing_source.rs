use plimsoll_sdk::prelude::*;
use relations::deployers::{APPLICATION, HELM_RELEASE, KUSTOMIZATION, reference_in};
use relations::wording::report_missing;

use crate::absent::report_absent;

const PROJECT: &str = "AppProject.argoproj.io";
const SOURCES: [&str; 5] = [
    "Bucket.source.toolkit.fluxcd.io",
    "GitRepository.source.toolkit.fluxcd.io",
    "HelmChart.source.toolkit.fluxcd.io",
    "HelmRepository.source.toolkit.fluxcd.io",
    "OCIRepository.source.toolkit.fluxcd.io",
];
const SOURCE_FIELDS: [&str; 3] =
    ["/spec/sourceRef", "/spec/chartRef", "/spec/chart/spec/sourceRef"];
const DATA_FIELDS: [&str; 2] = ["/spec/valuesFrom", "/spec/postBuild/substituteFrom"];

/// An object of Flux or Argo CD names a source, a path, values or a project that does not exist.
///
/// The controller deploys nothing for it, and says so only in its status.
///
/// ```yaml
/// kind: Kustomization
/// spec:
///   path: ./apps/tills    # the folder is apps/till
///   sourceRef: {kind: GitRepository, name: shop}
/// ```
///
/// Correct the name or the path, or add what it names.
///
/// It reads `sourceRef`, `chartRef`, `valuesFrom`, `substituteFrom`, `path`, `components`, values
/// files and an Application's `project`. A path that its source lacks is an error, or a warning if it has a
/// placeholder and nothing in the input deploys the object. An object that is not in the input is an error
/// where the input is complete, and a warning if another nearly has its name. It leaves alone `optional`
/// references, the source `flux-system` and the project `default`.
/// A Secret counts as missing only in a cluster that was read, since it is mostly made by other means.
#[rule(
    severity = "error",
    kinds = [
        "Kustomization.kustomize.toolkit.fluxcd.io",
        "HelmRelease.helm.toolkit.fluxcd.io",
        "Application.argoproj.io",
    ],
    context = [
        "AppProject.argoproj.io",
        "Bucket.source.toolkit.fluxcd.io",
        "ConfigMap",
        "GitRepository.source.toolkit.fluxcd.io",
        "HelmChart.source.toolkit.fluxcd.io",
        "HelmRepository.source.toolkit.fluxcd.io",
        "OCIRepository.source.toolkit.fluxcd.io",
        "Secret",
    ]
)]
fn missing_source(set: &Set, report: &mut Report) {
    for path in set.checked("*").flat_map(Object::absent_paths) {
        let finding = report
            .at(path, format!("{} names `{path}`, which is not in its source", path.object()))
            .help("correct the path, or add what it names to the repository");
        if path.is_placeholder() && path.object().applied_by().is_none() {
            finding.at_most(Severity::Warning);
        }
    }

    let of_flux = set.all(KUSTOMIZATION).chain(set.all(HELM_RELEASE));
    let has_source = |it: &Object| SOURCE_FIELDS.iter().any(|field| it.at(field).exists());
    for deployer in of_flux.clone().filter(|it| it.is_checked() && !has_source(it)) {
        let finding = report
            .at(deployer, format!("{deployer} names no source"))
            .help("give it one; if this is a patch, list it in a Kustomization");
        if deployer.applied_by().is_none() {
            finding.at_most(Severity::Warning);
        }
    }
    let sources = of_flux.clone().flat_map(|it| SOURCE_FIELDS.map(|field| it.at(field)));
    let sources = Vec::from_iter(sources.filter(|it| it.exists()));
    for kind in SOURCES {
        let of_kind = sources.iter().filter(|it| it.get("kind").as_str() == kind.split('.').next());
        report_absent(
            set,
            report,
            "takes its source from",
            kind,
            of_kind.copied().map(reference_in),
        );
    }

    let data = of_flux.flat_map(|it| DATA_FIELDS.map(|field| it.at(field))).flat_map(Node::items);
    for kind in ["ConfigMap", "Secret"] {
        let of_kind = data.clone().filter(|it| it.get("kind") == kind);
        let references = of_kind.map(|it| reference_in(it).optional(it.get("optional").is_true()));
        for found in set.missing(kind, references) {
            let (user, absence) = (found.0.field.object(), &found.1);
            let is_evident = absence.near.is_some()
                || !absence.is_presumed && (kind == "ConfigMap" || set.run().has_cluster());
            if is_evident {
                report_missing(report, &format!("{user} takes values from"), kind, &found);
            }
        }
    }

    // A project is in the namespace of Argo CD, wherever its Applications are.
    let projects = set.all(APPLICATION).map(|it| Reference::new(it.at("/spec/project")));
    let projects = projects.filter(|it| it.name != "default").map(|it| {
        match set.get(PROJECT, None, it.name) {
            Some(_) => it.in_namespace(None),
            None => it,
        }
    });
    report_absent(set, report, "belongs to", PROJECT, projects);
}
