//! The one state that each file under the checked paths has ended in.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use plimsoll_manifests::Problem;
use rayon::prelude::*;

use super::classify;
use super::contents::Contents;
use super::path::SourcePath;
use super::plan::Planning;
use crate::config::{self, Config};
use crate::wording::count;

/// Where a file is in several sets, the latest of its states in this list holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum State {
    NotManifest,
    /// By these means.
    Excluded(&'static str),
    UsedByRender,
    Checked,
    Failed,
}

impl fmt::Display for State {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotManifest => formatter.write_str("not a manifest"),
            Self::Excluded(means) => write!(formatter, "excluded by {means}"),
            Self::UsedByRender => formatter.write_str("used by a render"),
            Self::Checked => formatter.write_str("checked"),
            Self::Failed => formatter.write_str("failed"),
        }
    }
}

/// A line for each file, and for each folder that is excluded whole.
pub fn describe(planning: &Planning, contents: &[Contents]) -> Vec<String> {
    let mut states = BTreeMap::new();
    let mut note = |name: &str, state: State| {
        let known = states.entry(name.to_owned()).or_insert(state);
        *known = state.max(*known);
    };
    planning.others.iter().for_each(|path| note(&path.name, State::NotManifest));
    planning.excluded.iter().for_each(|(name, means)| note(name, State::Excluded(means)));
    planning.used.iter().for_each(|name| note(name, State::UsedByRender));
    let templates = planning.templates.iter().flat_map(|plan| &plan.files);
    templates.for_each(|file| note(&file.path.name, State::UsedByRender));
    for (plan, contents) in planning.plans.iter().zip(contents) {
        contents.skipped.iter().for_each(|name| note(name, State::NotManifest));
        contents
            .used
            .iter()
            .chain(&contents.files)
            .for_each(|name| note(name, State::UsedByRender));
        for chart in &plan.charts {
            note(&chart.folder.child("values.yaml".as_ref()).name, State::UsedByRender);
        }
        let plain = contents.objects.iter().filter(|object| object.provenance().is_none());
        plain
            .filter_map(|object| object.file.as_deref())
            .for_each(|name| note(name, State::Checked));
        contents
            .errors
            .iter()
            .flat_map(|error| &error.file)
            .for_each(|name| note(name, State::Failed));
    }
    states.retain(|name, _| Path::new(name).symlink_metadata().is_ok());
    states.iter().map(|(name, state)| format!("file {name}: {state}")).collect()
}

/// What the user should know of files that have no manifest's extension.
pub fn notices(planning: &Planning, config: &Config) -> Vec<Problem> {
    let in_force = config.path.as_deref().map(|path| SourcePath::new(path).real);
    let unused = (planning.others.iter())
        .filter(|it| it.file_name() == config::FILE_NAME && Some(&it.real) != in_force.as_ref());
    let message =
        "this configuration was not used; run the check in its folder, or name it with --config";
    let mut notices: Vec<_> = unused.map(|path| path.problem(message)).collect();

    let mut unread: Vec<_> =
        planning.others.par_iter().filter(|it| classify::starts_as_manifest(it)).collect();
    unread.sort_by_key(|path| &path.name);
    unread.dedup_by_key(|path| &path.name);
    if let [first, more @ ..] = &unread[..] {
        let others = if more.is_empty() {
            String::new()
        } else {
            format!(", like {}", count(more.len(), "other file"))
        };
        notices.push(first.problem(format!(
            "starts as a manifest{others}, but kubectl reads only .yaml, .yml and .json in a folder; \
             name it to have it checked"
        )));
    }
    notices
}

/// An error for each folder that the user named and that gave nothing to check.
pub fn empty_folders(
    named: &[SourcePath],
    planning: &Planning,
    contents: &[Contents],
) -> Vec<Problem> {
    let has_something = |folder: &SourcePath| {
        let is_inside =
            |name: &String| folder.name == "." || Path::new(name).starts_with(&folder.name);
        let mut sets = planning.plans.iter().zip(contents);
        planning.used.iter().any(is_inside)
            || sets.any(|(plan, contents)| {
                contents.files.iter().chain(&contents.used).chain(contents.errors.iter().flat_map(|it| &it.file)).any(is_inside)
                    // The same folder may have been named twice, through a link.
                    || plan.files.iter().any(|it| folder.holds(&it.path) && contents.files.contains(&it.path.name))
                    || plan.rendered().any(|it| folder.holds(it))
            })
    };
    let empty = named.iter().filter(|path| path.real.is_dir() && !has_something(path));
    empty.map(|folder| folder.problem("no Kubernetes object was found in this folder")).collect()
}
