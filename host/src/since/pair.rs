//! The same sets on both sides, and which of their problems are old.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use plimsoll_manifests::{Object, Problem};
use plimsoll_release::Set;

use super::changed::ChangedPaths;
use super::reads::{Reads, Survey};
use crate::config;
use crate::input::Loaded;
use crate::input::contents::Render;
use crate::input::path::working_folder;

pub struct Pair {
    pub work: Loaded,
    pub base: Loaded,
    /// These are no longer among the errors of `work`.
    pub old_errors: Vec<Problem>,
}

#[derive(Default)]
struct Failures {
    errors: BTreeSet<Problem>,
    /// What was not evaluated.
    subjects: HashSet<String>,
}

impl Pair {
    pub fn new(mut work: Loaded, mut base: Loaded, changed: &ChangedPaths) -> Self {
        // Schemas are rules, so both sides have today's.
        base.schemas.clone_from(&work.schemas);
        let known: BTreeSet<_> = base.notices.iter().collect();
        work.notices.retain(|notice| {
            let is_about_the_run =
                notice.file.as_ref().is_none_or(|it| it.ends_with(config::FILE_NAME));
            is_about_the_run || !known.contains(notice) || !is_in_untouched_file(notice, changed)
        });
        let mut pair = Self { work, base, old_errors: Vec::new() };
        pair.note_mended_sets();
        pair
    }

    /// Sets aside what the base could not read or render either, and the change does not touch.
    pub fn tolerate_old_errors(&mut self, changed: &ChangedPaths, survey: &Survey) {
        let failed_before: HashSet<_> =
            failed_renders(&self.base).map(|it| &it.recipe.key).collect();
        let (mut old, mut new) = (Failures::default(), Failures::default());
        for Render { recipe, errors, unevaluated, .. } in failed_renders(&self.work) {
            let is_old = failed_before.contains(&recipe.key)
                && !survey.reads_of(recipe).are_edited_by(changed);
            let failures = if is_old { &mut old } else { &mut new };
            failures.errors.extend(errors.iter().cloned());
            failures.subjects.extend(unevaluated.iter().map(|it| it.subject.clone()));
        }
        self.old_errors = self.work.take_unevaluated(|it| {
            old.subjects.contains(&it.subject) && !new.subjects.contains(&it.subject)
        });
        let (old, new) = (old.errors, new.errors);
        let known: BTreeSet<_> = self.base.errors.iter().collect();
        let is_old = |error: &mut Problem| {
            let error = &*error;
            let is_in_old_file = || known.contains(error) && is_in_untouched_file(error, changed);
            !new.contains(error) && (old.contains(error) || is_in_old_file())
        };
        self.old_errors.extend(self.work.errors.extract_if(.., is_old));
    }

    /// Whether a render of this set of the base fails today.
    pub fn has_failed(&self, set: &Set) -> bool {
        self.work.outlines.iter().any(|it| it.name == set.name && it.has_failed_render())
    }

    /// Whether an object of the base may be among what cannot be read today.
    pub fn may_hide(&self, set: &Set, object: &Object) -> bool {
        let is_its_file = |error: &Problem| error.file.as_deref() == object.file.as_deref();
        self.has_failed(set) || self.work.errors.iter().chain(&self.old_errors).any(is_its_file)
    }

    /// A set that only the base could not render has nothing to be compared with.
    fn note_mended_sets(&mut self) {
        let failed = self.base.outlines.iter().filter(|set| set.has_failed_render());
        for name in failed.filter_map(|set| set.name.as_ref()) {
            if self.work.sets.iter().any(|set| set.name.as_ref() == Some(name) && !set.has_gaps) {
                let message =
                    format!("the base could not render `{name}`, so its findings count as new");
                self.work.notices.push(Problem::new(message));
            }
        }
    }
}

fn failed_renders(loaded: &Loaded) -> impl Iterator<Item = &Render> {
    loaded.all_renders().filter(|render| !render.errors.is_empty())
}

/// A mistyped path is missing on both sides, and is no such file.
fn is_in_untouched_file(problem: &Problem, changed: &ChangedPaths) -> bool {
    let Some(file) = problem.file.as_deref().map(Path::new) else { return false };
    let mut reads = Reads::default();
    reads.add(&working_folder(), file);
    file.symlink_metadata().is_ok_and(|metadata| !metadata.is_dir()) && !reads.may_be_among(changed)
}
