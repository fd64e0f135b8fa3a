//! Plain files of which a user applies one or another, and never both.

use plimsoll_sdk::prelude::*;
use relations::samples::{SAMPLE_FOLDERS, plain_file};
use rustc_hash::{FxHashMap, FxHashSet};

/// Beside those of samples, words in the names of folders that hold a choice of manifests.
const COLLECTIONS: [&str; 4] = ["demo", "release", "variant", "version"];

#[derive(Default)]
pub struct Alternatives {
    /// For each file and folder, its objects, and how many of those another file defines too.
    counts: FxHashMap<&'static str, (usize, usize)>,
    /// The first copy of each object that three or more files define.
    widespread: FxHashSet<Object>,
}

impl Alternatives {
    /// Each of `groups` has the copies of one object, in the order of their files.
    pub fn new(manifests: impl Iterator<Item = Object>, groups: &[Vec<Object>]) -> Self {
        let mut found = Self::default();
        for path in manifests.filter_map(plain_file).flat_map(paths_to) {
            found.counts.entry(path).or_default().0 += 1;
        }
        for copies in groups {
            let mut files: Vec<_> = copies.iter().copied().filter_map(plain_file).collect();
            files.dedup();
            if files.len() > 2 {
                found.widespread.insert(copies[0]);
            }
            for path in files.iter().filter(|_| files.len() > 1).flat_map(|it| paths_to(it)) {
                found.counts.entry(path).or_default().1 += 1;
            }
        }
        found
    }

    /// Whether two copies of the object whose first copy is `first` are in alternative files.
    pub fn include(&self, first: Object, one: Object, other: Object) -> bool {
        let Some((one, other)) = plain_file(one).zip(plain_file(other)) else { return false };
        let Some(branches) = paths_to(one).zip(paths_to(other)).find(|(a, b)| a != b) else {
            return false;
        };
        // An object or two that small files share is what a slip of copy and paste looks like.
        let least = if one.rsplit('/').next() == other.rsplit('/').next() { 2 } else { 3 };
        let is_mostly_repeats = |path| {
            self.counts.get(path).is_some_and(|&(all, same)| same >= least && 2 * same > all)
        };
        self.widespread.contains(&first)
            || is_in_collection(one)
            || is_in_collection(other)
            || is_mostly_repeats(branches.0)
            || is_mostly_repeats(branches.1)
    }
}

/// The folders that lead to a file, from the outermost, and then the file.
fn paths_to(file: &str) -> impl Iterator<Item = &str> {
    file.match_indices('/').map(|(at, _)| &file[..at]).chain([file])
}

fn is_in_collection(file: &str) -> bool {
    let folders = file.rsplit_once('/').map_or("", |(folders, _)| folders);
    let mut words =
        folders.split(['/', '-', '_', '.']).map(|it| it.strip_suffix('s').unwrap_or(it));
    words.any(|word| COLLECTIONS.contains(&word) || SAMPLE_FOLDERS.contains(&word))
}
