//! Plain files and folders that are alternatives to each other, whatever they are called.

use std::collections::{BTreeSet, HashMap};

use plimsoll_manifests::Object;

/// The files and folders most of whose objects are defined again in a neighbour.
pub fn alternatives<'o>(objects: impl Iterator<Item = &'o Object>) -> BTreeSet<&'o str> {
    let mut sizes = HashMap::<&str, usize>::new();
    let mut files_by_identity = HashMap::<_, Vec<&str>>::new();
    for object in objects {
        let (Some(file), Some(name)) = (object.file.as_deref(), object.name()) else { continue };
        prefixes(file).for_each(|path| *sizes.entry(path).or_default() += 1);
        let identity = (object.group(), object.kind(), object.namespace(), name);
        files_by_identity.entry(identity).or_default().push(file);
    }

    let mut repeats = HashMap::<&str, usize>::new();
    for files in files_by_identity.values_mut() {
        // In this order, the copy that is nearest to a file stands next to it.
        files.sort_unstable();
        files.dedup();
        let branches =
            files.windows(2).flat_map(|two| [branch(two[0], two[1]), branch(two[1], two[0])]);
        for path in BTreeSet::from_iter(branches) {
            *repeats.entry(path).or_default() += 1;
        }
    }
    repeats.into_iter().filter(|(path, count)| 2 * count > sizes[path]).map(|it| it.0).collect()
}

/// The folders that lead to a file, from the outermost, and then the file.
pub fn prefixes(file: &str) -> impl DoubleEndedIterator<Item = &str> {
    file.match_indices('/').map(|(at, _)| &file[..at]).chain([file])
}

/// Where the way to `file` leaves the way to `other`.
fn branch<'f>(file: &'f str, other: &str) -> &'f str {
    let mut pairs = prefixes(file).zip(prefixes(other));
    pairs.find(|(own, others)| own != others).map_or(file, |(own, _)| own)
}
