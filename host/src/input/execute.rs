//! Reads and renders the planned sets, in parallel.

mod bases;
mod templates;

use bases::UncheckedBases;
use plimsoll_manifests::Problem;
use rayon::prelude::*;

use super::classify;
use super::contents::Contents;
use super::plan::{Plan, Planning, SetOptions};
use super::reader::{Reader, STDIN};
use super::render::Renderer;
use super::render::kustomize::Overlay;
use super::render::queue::{self, Job};

enum Purpose {
    /// Part of the plan with this index.
    Planned(usize),
    /// A base of an overlay that failed. If it renders, it is a set of its own.
    Base(Box<SetOptions>),
}

/// The contents of each plan, in their order.
pub fn execute(planning: &Planning, reader: &Reader) -> Vec<Contents> {
    run(planning, reader, None).0
}

/// Also adds plans for what the renders leave unchecked: each base that only failed overlays include,
/// and the manifests among a chart's templates that helm ignores.
pub fn execute_thoroughly(planning: &mut Planning, reader: &Reader) -> Vec<Contents> {
    let unchecked = UncheckedBases::new(&planning.catalog, &planning.walked);
    let (mut contents, bases) = run(planning, reader, Some(unchecked));
    planning.plans.extend(bases);

    let ignored = templates::ignored_by_helm(planning, &contents, reader);
    contents.par_extend(ignored.par_iter().map(|plan| read_files(plan, planning, reader)));
    planning.plans.extend(ignored);
    contents
}

/// The contents of the plans and then of the bases, and the plans of those bases.
fn run(
    planning: &Planning,
    reader: &Reader,
    mut unchecked: Option<UncheckedBases>,
) -> (Vec<Contents>, Vec<Plan>) {
    let Planning { plans, catalog, .. } = planning;
    let overlay = |folder| Box::new(Overlay { folder, catalog: catalog.clone() });
    let jobs = plans.iter().enumerate().flat_map(|(at, plan)| {
        let charts = plan.charts.iter().map(|it| Box::new(it.clone()) as Box<dyn Renderer>);
        let overlays = plan.kustomizations.iter().map(|it| overlay(it.clone()) as _);
        charts.chain(overlays).map(move |renderer| Job {
            renderer,
            options: plan.options.render.clone(),
            purpose: Purpose::Planned(at),
        })
    });

    let mut contents: Vec<_> =
        plans.par_iter().map(|it| read_files(it, planning, reader)).collect();
    let mut base_plans = Vec::new();
    queue::drain(jobs.collect(), reader, |round| {
        for (job, rendered) in round {
            let folder = job.renderer.folder();
            let has_failed = rendered.objects.is_empty() && rendered.has_gaps();
            let options = match &job.purpose {
                Purpose::Planned(at) => &plans[*at].options,
                Purpose::Base(options) => options,
            };
            unchecked.iter_mut().for_each(|it| it.note(folder, options, has_failed));
            match job.purpose {
                Purpose::Planned(at) => contents[at].append(rendered),
                // The overlay's error stands for this one: a base need not build on its own.
                Purpose::Base(_) if has_failed || rendered.has_failed() => {}
                Purpose::Base(options) => {
                    let (name, kustomizations) = (Some(folder.name.clone()), vec![folder.clone()]);
                    base_plans.push(Plan {
                        name,
                        options: *options,
                        kustomizations,
                        ..Plan::default()
                    });
                    contents.push(rendered);
                }
            }
        }
        let bases = unchecked.iter_mut().flat_map(UncheckedBases::take_next);
        let job = |(folder, options): (_, SetOptions)| Job {
            renderer: overlay(folder),
            options: options.render.clone(),
            purpose: Purpose::Base(options.into()),
        };
        bases.map(job).collect()
    });
    (contents, base_plans)
}

fn read_files(plan: &Plan, planning: &Planning, reader: &Reader) -> Contents {
    let mut parts = Vec::from_iter(plan.stdin.then(|| read_stdin(reader)));
    parts.par_extend(plan.files.par_iter().map(|it| classify::read(it, reader, &planning.catalog)));
    let mut contents = Contents::from_iter(parts);
    contents.errors.extend(plan.errors.clone());
    contents
}

/// Empty input mostly means that the command before the pipe failed.
fn read_stdin(reader: &Reader) -> Contents {
    let mut contents = reader.stdin();
    if contents.objects.is_empty() && contents.errors.is_empty() {
        contents.errors.push(Problem::new("no object was read from standard input").in_file(STDIN));
    }
    contents
}
