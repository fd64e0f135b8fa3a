//! Which seeds to start next. One that another will deploy is better followed from that one, which
//! may patch it or give it its namespace and variables.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::{Following, Seed};
use crate::input::deploy::deployer::{self, Kind};
use crate::input::path::SourcePath;
use crate::input::render::kustomize::Catalog;

impl Following<'_> {
    /// Empty only when no seed is left.
    pub(super) fn next_seeds(&self) -> Vec<usize> {
        let seeds = &self.done.seeds;
        let is_deployed = |seed: &Seed| {
            let mut users = self.done.used.get(&seed.anchor).into_iter().flatten();
            // A target is checked as the user wrote it, whatever else deploys its files.
            users.any(|user| {
                !self.planning.plans[seed.plan].is_target || seeds[*user].plan == seed.plan
            })
        };
        let mut waiting: Vec<_> = (0..seeds.len())
            .filter(|at| !seeds[*at].is_started && !is_deployed(&seeds[*at]))
            .collect();
        // A HelmRelease is rarely above anything, and often below what no path gives away.
        let is_release = |at: &usize| Kind::of(&seeds[*at].object) == Some(Kind::HelmRelease);
        if !waiting.iter().all(is_release) {
            waiting.retain(|at| !is_release(at));
        }

        // For each file or folder, the seeds that will probably read it.
        let mut readers: HashMap<PathBuf, Vec<usize>> = HashMap::new();
        for at in &waiting {
            for path in reach(
                &seeds[*at],
                &self.checkouts.of(&seeds[*at].anchor).root.real,
                &self.planning.catalog,
            ) {
                readers.entry(path).or_default().push(*at);
            }
        }
        let readers_of =
            |at: usize| seeds[at].anchor.ancestors().filter_map(|it| readers.get(it)).flatten();
        let reads_itself = |at: usize| readers_of(at).any(|reader| *reader == at);
        // Of the seeds in one file, the one that applies that file goes first.
        let goes_first = |at: usize, reader: usize| {
            reader == at
                || seeds[reader].anchor == seeds[at].anchor && reads_itself(at) && at < reader
        };
        let ready: Vec<_> = waiting
            .iter()
            .copied()
            .filter(|at| readers_of(*at).all(|reader| goes_first(*at, *reader)))
            .collect();
        if ready.is_empty() {
            Vec::from_iter(
                waiting.iter().copied().find(|at| reads_itself(*at)).or(waiting.first().copied()),
            )
        } else {
            ready
        }
    }
}

/// A guess, which takes each of its paths to be in this checkout.
fn reach(seed: &Seed, root: &Path, catalog: &Catalog) -> HashSet<PathBuf> {
    let mut reached = HashSet::new();
    for path in deployer::paths(&seed.object) {
        let folder = SourcePath::new(&root.join(path.trim_start_matches('/')));
        let included = catalog.closure(&folder);
        reached.extend(
            included
                .iter()
                .flat_map(|each| each.files.iter().chain([&each.file]))
                .map(|it| it.real.clone()),
        );
        reached.extend(included.is_empty().then_some(folder.real));
    }
    reached
}
