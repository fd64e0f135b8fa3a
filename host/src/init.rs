//! Surveys the working folder and drafts its first `plimsoll.toml`.

mod charts;
mod copies;
mod draft;
mod names;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use draft::{Draft, Suggestion};
use rayon::prelude::*;

use crate::config::{Config, RemotePolicy};
use crate::input::contents::Contents;
use crate::input::path::SourcePath;
use crate::input::plan::{self, Plan, Planning, division};
use crate::input::reader::Reader;
use crate::input::render::Renderer;
use crate::input::render::kustomize::{Overlay, Remedy};
use crate::input::{Request, classify};

/// Tries every render, and writes nothing.
pub fn draft() -> Result<Draft> {
    let mut config = Config::default();
    // Each look has a reader of its own, since the limit on objects is meant for one check.
    let limits = config.limits.clone();
    let reader = || Reader::new(&limits);

    let (planning, files) = look(&config, &reader())?;
    let rendered =
        planning.plans.iter().flat_map(Plan::rendered).map(|folder| folder.name.as_str());
    let folders = rendered.chain(files.files.iter().map(|file| parent(file)));
    let exclude = BTreeSet::from_iter(folders.filter_map(names::test_data).map(String::from));
    config.file.exclude =
        exclude.iter().map(|name| format!("{}/**", draft::escaped(name))).collect();

    let (planning, files) = look(&config, &reader())?;
    let unreadable = files.errors.iter().filter_map(|e| Some((e.file.clone()?, e.message.clone())));
    let mut draft = Draft {
        exclude: Vec::from_iter(exclude),
        unreadable: Vec::from_iter(BTreeMap::from_iter(unreadable.rev())),
        targets: plain_environments(&planning, &files),
        unrendered: Vec::new(),
    };

    let others: Vec<_> =
        files.skipped.iter().map(|name| SourcePath::new(Path::new(name))).collect();
    let is_only_chart = planning.plans.iter().flat_map(|plan| &plan.charts).count() == 1;
    let suggest = |plan: &Plan| match (plan.charts.first(), plan.kustomizations.first()) {
        (Some(chart), _) => {
            charts::suggest(chart, &others, is_only_chart, &plan.options.render, &reader())
        }
        (_, Some(folder)) => {
            let overlay = Overlay { folder: folder.clone(), catalog: planning.catalog.clone() };
            let contents = overlay.render(&plan.options.render, &reader());
            let mut claims = draft.targets.iter().flat_map(|target| &target.paths);
            let is_claimed = claims.any(|claim| Path::new(&folder.name).starts_with(claim));
            let suggestion = for_kustomization(folder, &contents);
            let is_news = |each: &Suggestion| !is_claimed || each.comment.is_some();
            (Vec::from_iter(suggestion.filter(is_news)), !contents.errors.is_empty())
        }
        _ => (Vec::new(), false),
    };
    let tried: Vec<_> = planning.plans.par_iter().map(suggest).collect();
    for (plan, (suggestions, fails)) in planning.plans.iter().zip(tried) {
        draft.targets.extend(suggestions);
        draft.unrendered.extend(plan.rendered().filter(|_| fails).map(|it| it.name.clone()));
    }
    Ok(draft)
}

/// The sets that a check would make, and the contents of its plain files.
fn look(config: &Config, reader: &Reader) -> Result<(Planning, Contents)> {
    let request = Request { remote: Some(RemotePolicy::Skip), ..Request::new(&[], config) };
    let walker = request.walker();
    let division = division::divide(&request, &walker.exclude)?;
    let planning = plan::plan(division.scopes, &[], &walker, reader);
    let files = planning.plans.par_iter().flat_map(|plan| &plan.files);
    let parts: Vec<_> = files.map(|file| classify::read(file, reader, &planning.catalog)).collect();
    Ok((planning, Contents::from_iter(parts)))
}

/// In one set, each environment's copy of an object would be a duplicate of the others.
fn plain_environments(planning: &Planning, contents: &Contents) -> Vec<Suggestion> {
    let is_unplaced = |file: &str| names::environment(parent(file)).is_none();
    let unplaced = contents.objects.iter().filter(|it| it.file.as_deref().is_some_and(is_unplaced));
    let alternatives = copies::alternatives(unplaced);
    let mut by_path: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for file in &contents.files {
        let alternative = || copies::prefixes(file).rfind(|path| alternatives.contains(path));
        if let Some(path) = names::environment(parent(file)).or_else(alternative) {
            by_path.entry(path).or_default().push(file.clone());
        }
    }
    let suggestion = |(&folder, files): (&&str, &Vec<String>)| {
        let is_inside = |other: &str| other != folder && Path::new(other).starts_with(folder);
        let has_chart = |plan: &Plan| plan.charts.iter().any(|chart| is_inside(&chart.folder.name));
        let overlays = planning.plans.iter().flat_map(|plan| &plan.kustomizations);
        // The whole folder would join what is applied apart.
        let is_mixed = planning.plans.iter().any(has_chart)
            || overlays.filter(|overlay| Path::new(&overlay.name).starts_with(folder)).count() > 1
            || by_path.keys().copied().any(is_inside);
        let paths = if is_mixed { files.clone() } else { vec![folder.into()] };
        let comment = (alternatives.contains(folder))
            .then(|| format!("Most of {folder} is defined again elsewhere, so it is a set apart."));
        Suggestion { name: name_of(folder), paths, comment, ..Suggestion::default() }
    };
    by_path.iter().map(suggestion).collect()
}

fn for_kustomization(folder: &SourcePath, contents: &Contents) -> Option<Suggestion> {
    let paths = vec![folder.name.clone()];
    let mut suggestion = Suggestion { name: name_of(&folder.name), paths, ..Suggestion::default() };
    let Some(error) = contents.errors.first() else {
        return (names::environment(&folder.name) == Some(&folder.name)).then_some(suggestion);
    };
    suggestion.comment = Some(error.message.clone());
    suggestion.is_commented_out = true;
    match Remedy::of(&error.message) {
        Some(Remedy(key)) => suggestion.keys.push(key.into()),
        None => suggestion.paths.clear(),
    }
    Some(suggestion)
}

fn name_of(folder: &str) -> (String, String) {
    (folder.rsplit('/').next().unwrap_or(folder).into(), parent(folder).into())
}

fn parent(path: &str) -> &str {
    path.rsplit_once('/').unwrap_or_default().0
}
