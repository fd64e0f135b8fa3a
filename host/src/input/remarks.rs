//! What is said about the input as a whole.

use std::collections::BTreeSet;

use plimsoll_manifests::Problem;

use super::Set;
use super::plan::Planning;
use super::reader::Contents;
use crate::terminal::say;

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
        let count =
            found.map(|o| (&o.file, o.namespace(), o.name())).collect::<BTreeSet<_>>().len();
        counts.extend((count > 0).then(|| counted(count, noun)));
        total += count;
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
        count => format!(
            "no Kubernetes object was found in {}, so nothing was checked",
            counted(count, "file")
        ),
    })
}

/// Lists each set and what it took in, for `--verbose`.
pub fn describe(heading: &str, planning: &Planning, contents: &[Contents]) {
    for (plan, contents) in planning.plans.iter().zip(contents) {
        let name = plan.name.as_deref().unwrap_or("of plain files");
        say(&format!("{heading} {name}: {}", counted(contents.objects.len(), "object")));
        plan.charts.iter().for_each(|chart| say(&format!("  chart {}", chart.folder.name)));
        let values = plan.options.values.iter().filter(|_| !plan.charts.is_empty());
        values.for_each(|file| say(&format!("  values {}", file.name)));
        plan.kustomizations
            .iter()
            .for_each(|folder| say(&format!("  kustomization {}", folder.name)));
        BTreeSet::from_iter(&contents.files).iter().for_each(|file| say(&format!("  read {file}")));
        contents.skipped.iter().for_each(|file| say(&format!("  skipped {file}: no manifest")));
    }
    for (path, reason) in BTreeSet::from_iter(&planning.left_out) {
        say(&format!("left out {path}: {reason}"));
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
