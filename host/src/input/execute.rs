//! Reads and renders the planned sets, in parallel.

use std::collections::HashSet;

use rayon::prelude::*;

use super::options::Options;
use super::plan::{Plan, Planning};
use super::reader::{Contents, Reader, STDIN};
use super::{helm, kustomize, plain};

/// The contents of each plan, in their order.
pub fn execute(planning: &Planning, reader: &Reader) -> Vec<Contents> {
    // This writes into a chart, so it is done once for each, before any render.
    let mut built = HashSet::new();
    let mut unbuilt = Vec::new();
    for plan in planning.plans.iter().filter(|plan| plan.options.build_dependencies) {
        for chart in plan.charts.iter().filter(|chart| built.insert(&chart.folder.real)) {
            let failure = helm::build_dependencies(chart, &plan.options, reader).err();
            unbuilt.extend(failure.map(|error| (&chart.folder.real, error)));
        }
    }
    let contents = |plan: &Plan| {
        let charts = plan.charts.par_iter().map(|chart| {
            match unbuilt.iter().find(|(folder, _)| **folder == chart.folder.real) {
                Some((_, error)) => Contents::failed(error.clone()),
                None => helm::render(chart, &plan.options, reader),
            }
        });
        let kustomizations = (plan.kustomizations.par_iter())
            .map(|folder| kustomize::render(folder, &planning.catalog, &plan.options, reader));
        let files = plan.files.par_iter().map(|file| plain::read(file, reader, &planning.catalog));

        let mut parts = Vec::from_iter(plan.stdin.then(|| stdin(reader)));
        parts.par_extend(files);
        parts.par_extend(charts.chain(kustomizations));
        let mut contents = Contents::from_iter(parts);
        contents.errors.extend(plan.errors.clone());
        contents
    };
    planning.plans.par_iter().map(contents).collect()
}

/// Empty input mostly means that the command before the pipe failed.
fn stdin(reader: &Reader) -> Contents {
    let mut contents = reader.stdin();
    if contents.objects.is_empty() && contents.errors.is_empty() {
        let error = plimsoll_manifests::Problem::new("no object was read from standard input");
        contents.errors.push(error.in_file(STDIN));
    }
    contents
}

/// Renders on their own the bases that only failed overlays include, so that they are still checked.
pub fn rescue_bases(planning: &mut Planning, contents: &mut Vec<Contents>, reader: &Reader) {
    let Planning { plans, catalog, walked, .. } = planning;
    let mut covered = HashSet::new();
    let mut failed = Vec::new();
    for (plan, contents) in plans.iter().zip(&*contents) {
        for folder in &plan.kustomizations {
            if contents.unrendered.contains(&folder.real) {
                covered.insert(folder.real.clone());
                failed.push((folder.clone(), plan.options.clone()));
            } else {
                covered.extend(catalog.closure(folder).iter().map(|k| k.folder.real.clone()));
            }
        }
    }
    while let Some((overlay, options)) = failed.pop() {
        for base in catalog.bases(&overlay) {
            if !walked.contains(&base.real) || !covered.insert(base.real.clone()) {
                continue;
            }
            // The overlay may add what the base refers to.
            let options = Options { complete: false, ..options.clone() };
            let rendered = kustomize::render(base, catalog, &options, reader);
            if rendered.errors.is_empty() {
                covered.extend(catalog.closure(base).iter().map(|k| k.folder.real.clone()));
                let (name, kustomizations) = (Some(base.name.clone()), vec![base.clone()]);
                plans.push(Plan { name, options, kustomizations, ..Plan::default() });
                contents.push(rendered);
            } else {
                // The overlay's error stands for this one: a base need not build on its own.
                failed.push((base.clone(), options));
            }
        }
    }
}
