//! Untouched sets that still bear on the verdict of a touched one, or the other way round.
//!
//! A custom resource takes its schema from another set's CRD, and an object in another set explains a
//! reference to it. Such sets are found by the words in their files, without rendering them.

use std::collections::BTreeSet;
use std::sync::Arc;

use plimsoll_abi::kinds::is_built_in_group;
use plimsoll_engine::verdict::{Difference, Verdict};
use plimsoll_engine::{Scope, Selection, Severity};
use plimsoll_manifests::Object;
use rustc_hash::FxHashSet;

use super::objects::ChangedObject;
use super::reads::Reads;
use super::words;
use crate::input::reader::Reader;

const CRD: &str = "CustomResourceDefinition";

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    /// The words of a kind's definition. For each file that has them all, one set that reads it will do.
    Definition([String; 3]),
    /// Every set that has all these words is linked. They may be in different files, since a prefix or
    /// a template can put a name together.
    Mention(Vec<String>),
}

impl Clue {
    fn words(&self) -> &[String] {
        match self {
            Self::Definition(words) => words,
            Self::Mention(words) => words,
        }
    }
}

pub fn clues_in_objects(changes: &[ChangedObject]) -> BTreeSet<Clue> {
    let (mut clues, mut asked) = (BTreeSet::new(), FxHashSet::default());
    for ChangedObject { set, difference, object } in changes {
        let (group, kind) = (object.group(), object.kind());
        let users = |(group, kind): (&str, &str)| Clue::Mention(vec![group.into(), kind.into()]);
        clues.extend(defined_kind(object).map(users));
        let crds = set.manifests.iter().filter(|it| defined_kind(it) == Some((group, kind)));
        if *difference == Difference::Removed {
            clues.extend(object.name().and_then(name_clue));
        } else if !is_built_in_group(group)
            && asked.insert((&set.name, group, kind))
            && crds.count() != 1
        {
            clues.insert(Clue::Definition([CRD, &format!(".{group}"), kind].map(String::from)));
        }
    }
    clues
}

/// A new finding about a name may only mean that the set which has the object was skipped.
pub fn clues_in_findings(verdict: &Verdict, selection: &Selection) -> BTreeSet<Clue> {
    let of_sets = selection.rules.iter().filter(|enabled| enabled.rule.scope == Scope::Set);
    let of_sets: FxHashSet<_> = of_sets.map(|enabled| &enabled.rule.id).collect();
    (verdict.findings.iter())
        .filter(|finding| finding.severity > Severity::Note && of_sets.contains(&finding.rule))
        .filter_map(|finding| name_clue(finding.location.text_value()?))
        .collect()
}

fn defined_kind(object: &Object) -> Option<(&str, &str)> {
    let spec = Some(object.json().get("spec")).filter(|_| object.kind() == CRD)?;
    spec.get("group").as_str().zip(spec.at("/names/kind").as_str())
}

fn name_clue(name: &str) -> Option<Clue> {
    // No file has the name that Helm gives a release.
    let parts = name.trim_start_matches("release-name").split('-').filter(|it| !it.is_empty());
    let parts: Vec<_> = parts.map(String::from).collect();
    (!parts.is_empty()).then_some(Clue::Mention(parts))
}

/// The names of those of `sets` that fit a clue.
pub fn find<Name: Copy + Ord>(
    clues: &BTreeSet<Clue>,
    sets: Vec<(Name, &[Arc<Reads>])>,
    reader: &Reader,
) -> Vec<Name> {
    if clues.is_empty() {
        return Vec::new();
    }
    let files_of = |reads: &'_ [Arc<Reads>]| reads.iter().map(|it| it.files.len()).sum::<usize>();
    let mut sets = sets;
    // The smallest set that has a definition is the quickest to render.
    sets.sort_by_cached_key(|(name, reads)| (files_of(reads), *name));
    let files = sets.iter().flat_map(|(_, reads)| *reads).flat_map(|it| &it.files).collect();
    let words = clues.iter().flat_map(Clue::words).map(String::as_str).collect();
    let found = words::find(words, files, reader);

    let (mut linked, mut definitions) = (Vec::new(), FxHashSet::default());
    for (name, reads) in &sets {
        let files = reads.iter().flat_map(|it| &it.files);
        let files = Vec::from_iter(files.filter_map(|file| found.get_key_value(file)));
        let anywhere: FxHashSet<&str> =
            files.iter().flat_map(|(_, words)| *words).copied().collect();
        let mut fits = false;
        for clue in clues {
            let is_in =
                |words: &FxHashSet<&str>| clue.words().iter().all(|it| words.contains(it.as_str()));
            match clue {
                _ if !is_in(&anywhere) => {}
                Clue::Mention(_) => fits = true,
                Clue::Definition(_) => {
                    let defining = files.iter().filter(|(_, words)| is_in(words));
                    defining.for_each(|(file, _)| fits |= definitions.insert(*file));
                }
            }
        }
        linked.extend(fits.then_some(*name));
    }
    linked
}
