//! Renders one deployer, by way of the reader's gate if it has one.

use plimsoll_manifests::Object;
use rustc_hash::FxHashMap;
use serde_json::json;

use crate::input::contents::Render;
use crate::input::deploy::argo::{application, application_set};
use crate::input::deploy::deployer::Kind;
use crate::input::deploy::flux::{helm_release, kustomization};
use crate::input::deploy::job::{Job, Outcome};
use crate::input::path::SourcePath;
use crate::input::recipe::{Recipe, Source};
use crate::input::unevaluated::Obstacle;

pub fn render<'a>(new_job: impl Fn() -> Job<'a>) -> Outcome {
    let job = new_job();
    let Some(gate) = &job.setting.reader.gate else { return run(job) };
    let mut outcome = run(Job { is_dry_run: true, ..new_job() });
    let file = || SourcePath::new(job.place().file.as_ref());
    let (folder, recipe) = (outcome.located.clone().unwrap_or_else(file), recipe(&job, &outcome));
    if Kind::of(job.deployer) == Some(Kind::ApplicationSet) {
        // Its dry run is all of it.
        let render = Render::of(&folder, recipe, &outcome.contents);
        outcome.contents.renders.push(render);
        return outcome;
    }
    let mut contents = gate.pass(&folder, recipe, || {
        let Outcome { mut contents, is_partial, .. } = run(new_job());
        contents.is_partial |= is_partial;
        contents
    });
    if !contents.has_deferred_render() {
        outcome.used = paths_of(&contents.used, &outcome);
        outcome.is_partial = contents.is_partial;
        if contents.unevaluated.iter().any(|it| matches!(it.obstacle, Obstacle::OutOfReach { .. }))
        {
            outcome.for_plugins.push(folder.real);
        }
    }
    contents.rendered.append(&mut outcome.contents.rendered);
    Outcome { contents, ..outcome }
}

/// `dry_run` shows what the job reads.
fn recipe(job: &Job, dry_run: &Outcome) -> Recipe {
    let files = paths_of(&dry_run.contents.used, dry_run).into_iter().map(Source::File);
    let sources = dry_run.sources.iter().cloned().chain(files).collect();
    let kind = Kind::of(job.deployer);
    let generated = dry_run.contents.objects.iter().filter(|_| kind == Some(Kind::ApplicationSet));
    let objects = [job.deployer].into_iter().chain(&dry_run.found).chain(generated);
    let written = |it: &Object| json!([it.file.as_deref(), it.rendered_from.as_deref(), it.json()]);
    let objects = Vec::from_iter(objects.map(|it| written(it).to_string()));
    let mut installed = Vec::from_iter(job.setting.installed);
    installed.sort();
    let given = (objects, &job.options.render, &dry_run.absent_paths, installed);

    let has_chart = dry_run.sources.iter().any(|it| matches!(it, Source::Chart(_)));
    let apis = job.destination.apis.iter().filter(|_| has_chart || dry_run.has_other_sources);
    Recipe {
        apis: apis.cloned().collect(),
        // Flux fills one render with the ConfigMaps of another.
        is_indispensable: kind != Some(Kind::Application)
            || dry_run.has_other_sources
            || dry_run.contents.has_gaps(),
        ..Recipe::new(sources, given)
    }
}

/// The dry run has resolved most of them, and that takes a system call for each folder on the way.
fn paths_of(names: &[String], dry_run: &Outcome) -> Vec<SourcePath> {
    let known: FxHashMap<_, _> = dry_run.used.iter().map(|it| (&it.name, it)).collect();
    let resolve = |name: &String| {
        known.get(name).map_or_else(|| SourcePath::new(name.as_ref()), |&it| it.clone())
    };
    names.iter().map(resolve).collect()
}

fn run(mut job: Job) -> Outcome {
    let result = match Kind::of(job.deployer) {
        _ if job.setting.reader.exceeded_limit().is_some() => Ok(()),
        Some(Kind::Kustomization) => kustomization::render(&mut job),
        Some(Kind::HelmRelease) => helm_release::render(&mut job),
        Some(Kind::Application) => application::render(&mut job),
        Some(Kind::ApplicationSet) | None => application_set::render(&mut job),
    };
    job.note(result);
    job.outcome
}
