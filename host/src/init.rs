//! Surveys the working folder and drafts its first `plimsoll.toml`.

mod charts;
mod copies;
mod draft;
mod exclusion;
pub mod failing;
mod names;
mod test_data;
mod toml_text;

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use anyhow::Result;
use draft::{Draft, Suggestion};
use exclusion::{Exclusion, sole_path};
use plimsoll_manifests::Object;
use rayon::prelude::*;

use crate::input::contents::Render;
use crate::input::path::SourcePath;
use crate::input::render::kustomize::Remedy;
use crate::input::{self, Loaded, RenderGate, Request, Source};

/// With more targets of one sort than this, the repository is a collection of examples, releases or
/// applications, and nobody would keep a list of them. What no target claims is still checked.
const MOST_TARGETS: usize = 12;

/// Tries every render, and writes nothing. `flags` says how to render.
pub fn draft(flags: &Request, gate: &RenderGate) -> Result<Draft> {
    let flags = Request { is_second_reading: true, gate: Some(gate), ..*flags };
    let everything = input::load(&Request { gate: Some(&gate.deferring(|_| true)), ..flags })?;
    let rendered = everything.all_renders().map(|render| render.folder.name.as_str());
    let files = plain_objects(&everything).filter_map(|object| object.file.as_deref());
    let files = files.chain(everything.errors.iter().filter_map(|error| error.file.as_deref()));
    let test_data = test_data::patterns(rendered.chain(files.map(parent)));
    let mut config = flags.config.clone();
    config.file.exclude = test_data.iter().cloned().collect();

    let request = Request { config: &config, ..flags };
    let loaded = input::load(&request)?;
    let mut draft = Draft { test_data, targets: plain_environments(&loaded), ..Draft::default() };
    let rendered = Vec::from_iter(loaded.all_renders().map(|render| &render.folder));
    // What Flux or Argo CD deploys is in a set that is named otherwise, and needs no target.
    let bare = loaded.outlines.iter().flat_map(|set| {
        set.renders.iter().filter(|render| set.name.as_ref() == Some(&render.folder.name))
    });
    let (charts, overlays): (Vec<_>, Vec<_>) = bare.partition(|render| is_of_chart(render));

    let (others, is_only_chart) = (other_files(&loaded), charts.len() == 1);
    let suggest = |render: &&Render| {
        let path = sole_path(&render.folder, &rendered).name;
        charts::suggest(render, &others, path, is_only_chart, &request)
    };
    let mut mended = HashSet::new();
    for (render, (targets, works)) in
        charts.iter().zip(Vec::from_par_iter(charts.par_iter().map(suggest)))
    {
        draft.targets.extend(targets);
        mended.extend(works.then_some(&render.folder.real));
    }
    draft.targets.extend(overlay_environments(&overlays, &rendered));

    let failing = Exclusion::all_of(&loaded, |render| !mended.contains(&render.folder.real));
    draft.failing = failing.into_iter().map(|(exclusion, _)| exclusion).collect();
    let errors = overlays.iter().filter_map(|render| render.errors.first());
    for Remedy(key) in errors.filter_map(|error| Remedy::of(&error.message)) {
        *draft.remedies.entry(key).or_default() += 1;
    }
    Ok(draft)
}

fn is_of_chart(render: &Render) -> bool {
    render.recipe.sources.iter().any(|it| matches!(it, Source::Chart(_)))
}

fn plain_objects(loaded: &Loaded) -> impl Iterator<Item = &Object> + Clone {
    loaded.sets.iter().filter(|set| set.name.is_none()).flat_map(|set| &set.manifests)
}

/// The plain files that gave no object.
fn other_files(loaded: &Loaded) -> Vec<SourcePath> {
    let manifests: HashSet<_> = plain_objects(loaded).filter_map(|it| it.file.as_deref()).collect();
    let files = loaded.outlines.iter().flat_map(|set| &set.files);
    files.filter(|file| !manifests.contains(&*file.name)).cloned().collect()
}

fn overlay_environments(overlays: &[&Render], rendered: &[&SourcePath]) -> Vec<Suggestion> {
    let working = overlays.iter().filter(|it| it.errors.is_empty()).map(|it| &it.folder);
    let environments = working.filter(|it| names::environment(&it.name) == Some(&it.name));
    let suggestion = |folder: &SourcePath| Suggestion {
        name: name_of(&folder.name),
        paths: vec![sole_path(folder, rendered).name],
        ..Suggestion::default()
    };
    few(environments.map(suggestion).collect())
}

/// In one set, each environment's copy of an object would be a duplicate of the others.
fn plain_environments(loaded: &Loaded) -> Vec<Suggestion> {
    let is_unplaced = |file: &str| names::environment(parent(file)).is_none();
    let unplaced = plain_objects(loaded).filter(|it| it.file.as_deref().is_some_and(is_unplaced));
    let alternatives = few(Vec::from_iter(copies::alternatives(unplaced)));
    let failed: HashSet<_> = loaded.errors.iter().filter_map(|it| it.file.as_deref()).collect();
    let files = plain_objects(loaded).filter_map(|object| object.file.as_deref());
    let mut paths = BTreeSet::new();
    for file in files.filter(|file| !failed.contains(file)) {
        let alternative = || copies::prefixes(file).rfind(|path| alternatives.contains(path));
        paths.extend(names::environment(parent(file)).or_else(alternative));
    }
    // The whole folder would join what is applied apart.
    let is_mixed = |folder: &str| {
        loaded.all_renders().any(|render| Path::new(&render.folder.name).starts_with(folder))
            || paths.iter().any(|other| *other != folder && Path::new(other).starts_with(folder))
    };
    let suggestion = |&folder: &&str| Suggestion {
        name: name_of(folder),
        paths: vec![folder.into()],
        comment: (alternatives.contains(&folder))
            .then(|| format!("Most of {folder} is defined again elsewhere, so it is a set apart.")),
        ..Suggestion::default()
    };
    few(paths.iter().filter(|folder| !is_mixed(folder)).map(suggestion).collect())
}

fn few<T>(all: Vec<T>) -> Vec<T> {
    if all.len() <= MOST_TARGETS { all } else { Vec::new() }
}

fn name_of(folder: &str) -> (String, String) {
    (folder.rsplit('/').next().unwrap_or(folder).into(), parent(folder).into())
}

fn parent(path: &str) -> &str {
    path.rsplit_once('/').unwrap_or_default().0
}
