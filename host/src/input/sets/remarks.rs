//! What is said about the input as a whole.

use std::collections::BTreeSet;

use plimsoll_manifests::Problem;
use plimsoll_release::Set;

use crate::input::contents::Contents;
use crate::input::plan::Planning;
use crate::wording::count;

/// Objects that have a controller deploy more: group, kind, and what one is called.
const DEPLOYERS: [(&str, &str, &str); 3] = [
    ("helm.toolkit.fluxcd.io", "HelmRelease", "Flux HelmRelease"),
    ("argoproj.io", "Application", "Argo CD Application"),
    ("argoproj.io", "ApplicationSet", "Argo CD ApplicationSet"),
];

pub fn about_deployers(sets: &[Set]) -> Option<Problem> {
    let (mut counts, mut total) = (Vec::new(), 0);
    for (group, kind, noun) in DEPLOYERS {
        let objects = sets.iter().flat_map(|set| &set.manifests);
        let found = objects.filter(|object| object.kind() == kind && object.group() == group);
        // One in a base counts once, however many overlays include it.
        let found =
            found.map(|o| (&o.file, o.namespace(), o.name())).collect::<BTreeSet<_>>().len();
        counts.extend((found > 0).then(|| count(found, noun)));
        total += found;
    }
    let counts = counts.join(" and ");
    match total {
        0 => None,
        1 => Some(format!("{counts} was checked as an object; what it deploys was not")),
        _ => Some(format!("{counts} were checked as objects; what they deploy was not")),
    }
    .map(Problem::new)
}

pub fn no_object(skipped_files: usize) -> Problem {
    Problem::new(match skipped_files {
        0 => "no Kubernetes object was found, so nothing was checked".into(),
        files => format!(
            "no Kubernetes object was found in {}, so nothing was checked",
            count(files, "file")
        ),
    })
}

/// Lists each set and what it took in, for `--verbose`.
pub fn describe(heading: &str, planning: &Planning, contents: &[Contents]) -> Vec<String> {
    let mut lines = Vec::new();
    for (plan, contents) in planning.plans.iter().zip(contents) {
        let name = plan.name.as_deref().unwrap_or("of plain files");
        if plan.is_unlisted && contents.objects.is_empty() {
            continue;
        }
        let apart = if plan.is_unlisted { ", what it leaves out" } else { "" };
        lines.push(format!("{heading} {name}{apart}: {}", count(contents.objects.len(), "object")));
        lines.extend(plan.charts.iter().map(|chart| format!("  chart {}", chart.folder.name)));
        let values = plan.options.render.values.iter().filter(|_| !plan.charts.is_empty());
        lines.extend(values.map(|file| format!("  values {}", file.name)));
        lines.extend(plan.kustomizations.iter().map(|it| format!("  kustomization {}", it.name)));
        lines.extend(BTreeSet::from_iter(&contents.files).iter().map(|it| format!("  read {it}")));
    }
    lines
}
