//! Which seeds to start next. One that another will deploy is better followed from that one, which
//! may patch it or give it its namespace and variables.

use std::path::PathBuf;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Following, Seed};
use crate::input::deploy::deployer::{self, Kind};
use crate::input::path::SourcePath;

/// For each file or folder that holds a seed, the seeds that will probably read it.
pub(super) type Readers = FxHashMap<PathBuf, Vec<usize>>;

impl Following<'_> {
    /// A guess, which takes each path of a seed to be in this checkout.
    pub(super) fn guess_readers(&self) -> Readers {
        let seeds = &self.done.seeds;
        let holders: FxHashSet<_> = seeds.iter().flat_map(|it| it.anchor.ancestors()).collect();
        let reach = |seed: &Seed| {
            let (root, mut reached) = (&self.checkouts.of(&seed.anchor).root.real, Vec::new());
            for path in deployer::paths(&seed.object) {
                let folder = SourcePath::new(&root.join(path.trim_start_matches('/')));
                let included = self.planning.catalog.closure(&folder);
                let files = included.iter().flat_map(|it| it.files.iter().chain([&it.file]));
                let read = files.chain(included.is_empty().then_some(&folder));
                reached.extend(read.filter_map(|it| holders.get(&*it.real).copied()));
            }
            reached
        };
        let mut readers = Readers::default();
        for (at, reached) in seeds.par_iter().map(reach).collect::<Vec<_>>().into_iter().enumerate()
        {
            reached.into_iter().for_each(|path| readers.entry(path.into()).or_default().push(at));
        }
        readers
    }

    /// Empty only when no seed is left.
    pub(super) fn next_seeds(&self, readers: &Readers) -> Vec<usize> {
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

        let readers_of = |at: usize| {
            let all = seeds[at].anchor.ancestors().filter_map(|it| readers.get(it)).flatten();
            all.filter(|reader| waiting.binary_search(reader).is_ok())
        };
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
