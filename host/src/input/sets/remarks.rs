//! What is said about the input as a whole.

use std::collections::BTreeSet;

use plimsoll_manifests::Problem;

use crate::input::contents::Contents;
use crate::input::plan::Planning;
use crate::wording::count;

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
        let is_emptied = plan.name.is_some() && plan.is_empty() && contents.files.is_empty();
        if (plan.is_unlisted || is_emptied) && contents.objects.is_empty() {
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
