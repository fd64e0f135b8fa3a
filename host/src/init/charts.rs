//! Suggests targets for a chart: one for each of its values files, or a remedy.

use std::path::PathBuf;

use plimsoll_manifests::Problem;

use super::draft::Suggestion;
use super::names;
use super::toml_text::list;
use crate::cause;
use crate::input::contents::Render;
use crate::input::file_names::CHART_FILE;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::render::helm::Remedy;
use crate::input::walk::glob::matches;
use crate::input::{self, Request};

const CI_VALUES: &str = "ci/*.yaml";

/// The chart's own further values files, and those of `others` that are evidently for it.
fn values_files(
    folder: &SourcePath,
    others: &[SourcePath],
    is_only_chart: bool,
    reader: &Reader,
) -> Vec<SourcePath> {
    let globs =
        ["{values?*,*?values}.{yaml,yml}", "{values,env,envs,environments}/**/*.{yaml,yml}"];
    let mut files: Vec<_> = globs.iter().flat_map(|glob| matches(folder, glob)).collect();

    let defaults = reader.documents(&folder.child("values.yaml".as_ref())).unwrap_or_default();
    let sets_known_keys = |file: &SourcePath| {
        let documents = reader.documents(file).unwrap_or_default();
        let Some((given, known)) = documents.first().zip(defaults.first()) else { return false };
        let given = given.json().map();
        let shared = given.iter().filter(|(key, _)| known.json().map().find(key).is_some());
        2 * shared.count() > given.len()
    };
    let is_for_it = |file: &&SourcePath| {
        let names_it = file.name.split(['/', '.']).any(|part| part == folder.file_name());
        (is_only_chart || names_it)
            && names::mentions_environment(&file.name)
            && !files.iter().any(|own| own.real == file.real)
            && sets_known_keys(file)
    };
    let others: Vec<_> = others.iter().filter(is_for_it).cloned().collect();
    files.extend(others);
    files
}

/// `others` are the files that hold no manifest, and `path` is what a target names the chart by.
/// Also says whether the chart works with these targets.
pub fn suggest(
    chart: &Render,
    others: &[SourcePath],
    path: String,
    is_only_chart: bool,
    request: &Request,
) -> (Vec<Suggestion>, bool) {
    let reader = Reader::new(&request.config.limits);
    let values = values_files(&chart.folder, others, is_only_chart, &reader);
    let error_with = |file: &SourcePath| {
        let paths = &[PathBuf::from(chart.folder.child(CHART_FILE.as_ref()).name)];
        match input::load(&Request { paths, values: &[(&file.name).into()], ..*request }) {
            Ok(loaded) => loaded.errors.into_iter().next(),
            Err(error) => Some(Problem::new(error.to_string())),
        }
    };
    let own_name = chart.folder.real.file_name().unwrap_or_default().to_string_lossy();
    let owner = if chart.folder.name == "." { &own_name } else { chart.folder.name.as_str() };
    let plain = Suggestion {
        name: (own_name.to_string(), owner.rsplit_once('/').unwrap_or_default().0.into()),
        paths: vec![path],
        ..Suggestion::default()
    };
    let with = |file: &SourcePath| Suggestion {
        name: match names::variant(&file.name) {
            variant if is_only_chart => (variant, owner.into()),
            variant => (format!("{own_name}/{variant}"), plain.name.1.clone()),
        },
        keys: vec![list("values", std::slice::from_ref(&file.name))],
        ..plain.clone()
    };

    let error = chart.errors.first();
    let remedy = error.and_then(|error| Remedy::of(&error.message));
    if remedy == Some(Remedy::Dependencies) {
        let mut all: Vec<_> = [plain.clone()].into_iter().chain(values.iter().map(with)).collect();
        for suggestion in &mut all {
            suggestion.keys.push("build-dependencies = true".into());
            suggestion.is_commented_out = true;
        }
        all[0].comment = Some(format!(
            "{0} lacks its dependencies. Before the check, run\n`helm dependency build {0}`, or \
             have plimsoll do so:",
            chart.folder.name
        ));
        return (all, false);
    }

    // A file that fails may be meant to go on top of another, so it does not stop the first check.
    let tried = |file| {
        let comment = error_with(file).map(|error| format!("This fails: {}", cause::gist(&error)));
        Suggestion { is_commented_out: comment.is_some(), comment, ..with(file) }
    };
    let mut all: Vec<_> = values.iter().map(tried).collect();
    let has_working_values = all.iter().any(|suggestion| !suggestion.is_commented_out);
    let Some(error) = error else {
        // Once a target claims the chart, its defaults are checked only if they are one too.
        all.splice(..0, has_working_values.then_some(plain));
        return (all, true);
    };
    if has_working_values {
        return (all, true);
    }
    let for_tests = matches(&chart.folder, CI_VALUES);
    if !for_tests.is_empty() && for_tests.iter().all(|file| error_with(file).is_none()) {
        let comment = Some(format!("{} needs values; these are its tests'.", chart.folder.name));
        all.push(Suggestion {
            comment,
            keys: vec![format!("each-values = \"{CI_VALUES}\"")],
            ..plain
        });
        return (all, true);
    }
    if remedy == Some(Remedy::Values) {
        all.push(Suggestion {
            comment: Some(format!("{} needs values: {}", chart.folder.name, cause::gist(error))),
            keys: vec![list("values", &["path/to/values.yaml".into()])],
            is_commented_out: true,
            ..plain
        });
    }
    (all, false)
}
