//! What the reports for people show together.

use std::collections::HashMap;
use std::hash::Hash;

use plimsoll_engine::verdict::{Change, Difference, ObjectName};
use plimsoll_manifests::Problem;

use super::Presentation;
use crate::cause;

/// Fewer problems of one cause than this keep their own messages.
const ONE_CAUSE_FROM: usize = 3;

pub type ChangedObjects<'v> = Vec<(Difference, &'v ObjectName)>;

/// Groups come in the order of their first items.
pub fn group<T, Key: Clone + Eq + Hash>(
    items: impl IntoIterator<Item = T>,
    key_of: impl Fn(&T) -> Key,
) -> Vec<(Key, Vec<T>)> {
    let (mut groups, mut positions) = (Vec::<(Key, Vec<T>)>::new(), HashMap::new());
    for item in items {
        let at = *positions.entry(key_of(&item)).or_insert_with_key(|key| {
            groups.push((key.clone(), Vec::new()));
            groups.len() - 1
        });
        groups[at].1.push(item);
    }
    groups
}

/// By cause, the most frequent first. With `-v`, by message.
pub fn problems<'v>(problems: &'v [Problem], presentation: &Presentation) -> Vec<Vec<&'v Problem>> {
    let mut groups = Vec::new();
    for (_, alike) in group(problems, |problem| cause::key(problem)) {
        if presentation.verbose || alike.len() < ONE_CAUSE_FROM {
            groups
                .extend(group(alike, |problem| &problem.message).into_iter().map(|(_, same)| same));
        } else {
            groups.push(alike);
        }
    }
    groups.sort_by_key(|alike| std::cmp::Reverse(alike.len()));
    groups
}

/// Sets in which the same happens come together, as the overlays of an edited base do.
pub fn changed_objects(change: &Change) -> Vec<(Vec<Option<&str>>, ChangedObjects<'_>)> {
    let by_set =
        group(&change.objects, |it| it.set.as_deref()).into_iter().map(|(set, objects)| {
            let mut objects = Vec::from_iter(objects.iter().map(|it| (it.difference, &it.object)));
            objects.sort();
            (set, objects)
        });
    let alike = group(by_set, |(_, objects)| objects.clone()).into_iter();
    alike.map(|(objects, sets)| (sets.into_iter().map(|(set, _)| set).collect(), objects)).collect()
}
