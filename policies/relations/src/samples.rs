//! Examples and test fixtures share a set with all other plain files, and seldom a cluster.

use plimsoll_sdk::Run;
use plimsoll_sdk::prelude::*;

/// The names of their folders, in the singular.
pub const SAMPLE_FOLDERS: [&str; 9] =
    ["doc", "e2e", "example", "fixture", "golden", "sample", "test", "testdata", "tutorial"];

/// The file of a manifest that no tool rendered.
pub fn plain_file(object: Object) -> Option<&'static str> {
    object
        .file()
        .filter(|_| object.rendered_from().is_none() && object.origin() == Origin::Manifest)
}

/// Whether the input may be a repository's files, and not what one release applies.
pub fn may_hold_alternatives(run: Run) -> bool {
    !run.is_complete() && !run.has_cluster() && !run.is_enforced()
}

/// Whether `object` is in a folder of samples that `other` is outside of.
pub fn is_sample_apart_from(object: Object, other: Object) -> bool {
    let Some((file, theirs)) = plain_file(object).zip(other.file()) else { return false };
    sample_folders(file).any(|folder| !theirs.starts_with(folder))
        && may_hold_alternatives(object.run())
}

pub fn are_apart(one: Object, other: Object) -> bool {
    is_sample_apart_from(one, other) || is_sample_apart_from(other, one)
}

/// How many folders of samples it is in.
pub fn depth(object: Object) -> usize {
    plain_file(object).map_or(0, |file| sample_folders(file).count())
}

/// The paths of those that `file` is in, each with its last slash.
fn sample_folders(file: &str) -> impl Iterator<Item = &str> {
    file.match_indices('/').map(|(at, _)| &file[..=at]).filter(|path| {
        let name = path.rsplit('/').nth(1).unwrap_or_default();
        SAMPLE_FOLDERS.contains(&name.strip_suffix('s').unwrap_or(name))
    })
}
