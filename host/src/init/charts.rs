//! Suggests targets for a chart: one for each of its values files, or a remedy.

use super::draft::{Suggestion, list};
use super::names;
use crate::input::path::SourcePath;
use crate::input::reader::Reader;
use crate::input::render::helm::{Chart, Remedy};
use crate::input::render::{RenderOptions, Renderer};
use crate::input::walk::glob::matches;

const CI_VALUES: &str = "ci/*.yaml";

/// The chart's own further values files, and those of `others` that are evidently for it.
fn values_files(
    chart: &Chart,
    others: &[SourcePath],
    is_only_chart: bool,
    reader: &Reader,
) -> Vec<SourcePath> {
    let folder = &chart.folder;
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

/// `others` are the files that hold no manifest. Also says whether the chart fails even so.
pub fn suggest(
    chart: &Chart,
    others: &[SourcePath],
    is_only_chart: bool,
    options: &RenderOptions,
    reader: &Reader,
) -> (Vec<Suggestion>, bool) {
    let values = values_files(chart, others, is_only_chart, reader);
    let error_with = |file: Option<&SourcePath>| {
        let options = RenderOptions { values: Vec::from_iter(file.cloned()), ..options.clone() };
        chart.render(&options, reader).errors.into_iter().next().map(|error| error.message)
    };
    let own_name = chart.folder.real.file_name().unwrap_or_default().to_string_lossy();
    let owner = if chart.folder.name == "." { &own_name } else { chart.folder.name.as_str() };
    let plain = Suggestion {
        name: (own_name.to_string(), owner.rsplit_once('/').unwrap_or_default().0.into()),
        paths: vec![chart.folder.name.clone()],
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

    let error = error_with(None);
    let remedy = error.as_deref().and_then(Remedy::of);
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
        return (all, true);
    }

    // A file that fails may be meant to go on top of another, so it does not stop the first check.
    let tried = |file| {
        let comment = error_with(Some(file));
        Suggestion { is_commented_out: comment.is_some(), comment, ..with(file) }
    };
    let mut all: Vec<_> = values.iter().map(tried).collect();
    let has_working_values = all.iter().any(|suggestion| !suggestion.is_commented_out);
    let Some(error) = error else {
        // Once a target claims the chart, its defaults are checked only if they are one too.
        all.splice(..0, has_working_values.then_some(plain));
        return (all, false);
    };
    if has_working_values {
        return (all, false);
    }
    let for_tests = matches(&chart.folder, CI_VALUES);
    if !for_tests.is_empty() && for_tests.iter().all(|file| error_with(Some(file)).is_none()) {
        let comment = Some(format!("{} needs values; these are its tests'.", chart.folder.name));
        all.push(Suggestion {
            comment,
            keys: vec![format!("each-values = \"{CI_VALUES}\"")],
            ..plain
        });
        return (all, false);
    }
    let mut remark = Suggestion { comment: Some(error), is_commented_out: true, ..plain };
    match remedy {
        Some(Remedy::Values) => remark.keys.push(list("values", &["path/to/values.yaml".into()])),
        _ => remark.paths.clear(),
    }
    all.push(remark);
    (all, true)
}
