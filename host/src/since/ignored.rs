//! Files that a set reads and Git ignores. The base has no version of them.
//!
//! Without fetched dependencies or a generator's `.env`, the base would not render, and all its old
//! findings would count as new. So it borrows those from the work tree. It never borrows a manifest, a
//! patch or values: a fault in one that the pipeline has just generated would count as old.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rustc_hash::{FxHashMap, FxHashSet};

use super::base_tree::BaseTree;
use super::reads::{Survey, dependencies_of};
use crate::input::file_names::CHART_FILE;
use crate::input::path::SourcePath;
use crate::input::{Outline, Source};

const LOCK_FILES: [&str; 2] = ["Chart.lock", "requirements.lock"];
/// Words that mark a manifest, a JSON patch or a template.
const MARKS: [&str; 4] = ["apiVersion", "op:", "\"op\"", "{{"];

/// Each such file is either copied to the base, or counted as added.
pub fn settle(sets: &[Outline], base: &mut BaseTree, survey: &Survey) -> Result<()> {
    let reads = Vec::from_iter(sets.iter().flat_map(|set| survey.reads_of_set(set)));
    let files: FxHashSet<_> = reads.iter().flat_map(|reads| &reads.files).collect();
    let is_ignored = |file: &&PathBuf| {
        base.counterpart(file).is_some_and(|then| !then.exists()) && !base.changed.include(file)
    };
    let recipes = sets.iter().flat_map(|set| &set.renders).map(|render| &render.recipe);
    let values = recipes.flat_map(|it| &it.sources).filter(|it| matches!(it, Source::File(_)));
    let plain = sets.iter().flat_map(|set| &set.files);
    let own: FxHashSet<_> = values.map(Source::path).chain(plain).map(|it| &it.real).collect();

    let (mut added, mut charts) = (Vec::new(), FxHashMap::default());
    for file in BTreeSet::from_iter(files.into_iter().filter(is_ignored)) {
        let may_borrow = match chart_depending_on(file) {
            Some(chart) => {
                *charts.entry(chart).or_insert_with(|| has_same_dependencies(chart, base, survey))
            }
            None if own.contains(file) || file.ends_with("values.yaml") => false,
            None => {
                let text = survey.reader.text(&SourcePath::new(file));
                !MARKS.iter().any(|mark| text.contains(mark))
            }
        };
        if may_borrow {
            base.borrow(file).with_context(|| format!("cannot copy {}", file.display()))?;
        } else {
            added.push(file.clone());
        }
    }
    added.into_iter().for_each(|file| base.changed.add(file));
    Ok(())
}

/// The outermost chart that has `file` in its folder `charts`, or as its lock.
fn chart_depending_on(file: &Path) -> Option<&Path> {
    let is_fetched =
        |path: &&Path| ["charts"].iter().chain(&LOCK_FILES).any(|it| path.ends_with(it));
    let owners = file.ancestors().filter(is_fetched).filter_map(Path::parent);
    owners.filter(|folder| folder.join(CHART_FILE).is_file()).last()
}

fn has_same_dependencies(chart: &Path, base: &BaseTree, survey: &Survey) -> bool {
    let Some(then) = base.counterpart(chart) else { return false };
    let is_relocked = LOCK_FILES.iter().any(|name| base.changed.include(&chart.join(name)));
    !is_relocked
        && dependencies_of(chart, &survey.reader) == dependencies_of(&then, &survey.reader)
        && !survey.reads_of_dependencies(chart).may_be_among(&base.changed)
}
