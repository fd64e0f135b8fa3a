//! The patterns under `external`, indexed so that thousands of them cost little.

use plimsoll_abi::indexed::Json;
use plimsoll_abi::{glob, kinds};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Set;
use super::index::hash;

/// For the kind, the namespace and the name: how many bytes a pattern spells out at the start and
/// at the end. `None` if it has no wildcard there.
type Shape = [Option<(usize, usize)>; 3];

/// Each pattern is filed under the text that it spells out.
#[derive(Default)]
pub(super) struct Patterns {
    shapes: FxHashSet<Shape>,
    filed: FxHashMap<u32, Vec<&'static str>>,
}

impl Set {
    /// Whether plimsoll.toml lists this object under `external`, as made by something else.
    pub fn is_external(&self, kind: &str, namespace: Option<&str>, name: &str) -> bool {
        let listed = self.run().0.get("external").array();
        if listed.is_empty() {
            return false;
        }
        let patterns = self.external[usize::from(namespace.is_some())].get_or_init(|| {
            let listed = listed.iter().filter_map(Json::as_str);
            // An unknown namespace may be the one that the pattern names.
            Patterns::new(listed.map(|it| if namespace.is_some() { it } else { in_any(it) }))
        });
        let (kind, group) = kind.split_once('.').unwrap_or((kind, kinds::built_in_group(kind)));
        (patterns.candidates([kind, namespace.unwrap_or_default(), name]))
            .any(|pattern| glob::names_object(pattern, (group, kind), namespace, name))
    }
}

impl Patterns {
    fn new(patterns: impl Iterator<Item = &'static str>) -> Self {
        let (mut index, mut seen) = (Self::default(), FxHashSet::default());
        for pattern in patterns.filter(|it| seen.insert(*it)) {
            let parts = parts(pattern);
            let shape = parts.map(|part| {
                let (first, last) = (part.find(['*', '?'])?, part.rfind(['*', '?'])?);
                Some((first, part.len() - last - 1))
            });
            index.shapes.insert(shape);
            if let Some(key) = key(parts, &shape) {
                index.filed.entry(key).or_default().push(pattern);
            }
        }
        index
    }

    fn candidates(&self, parts: [&str; 3]) -> impl Iterator<Item = &'static str> {
        let filed = self.shapes.iter().filter_map(move |it| self.filed.get(&key(parts, it)?));
        filed.flatten().copied()
    }
}

/// The kind without its group, the namespace and the name.
fn parts(pattern: &str) -> [&str; 3] {
    let (kind, rest) = pattern.split_once('/').unwrap_or((pattern, "*"));
    let (namespace, name) = rest.split_once('/').unwrap_or(("*", rest));
    [kind.split_once('.').map_or(kind, |(kind, _)| kind), namespace, name]
}

/// The pattern without its namespace.
fn in_any(pattern: &'static str) -> &'static str {
    let Some((kind, rest)) = pattern.split_once('/') else { return pattern };
    rest.split_once('/').map_or(pattern, |(_, name)| [kind, "*", name].join("/").leak())
}

/// `None` if a part is too short for the shape.
fn key(parts: [&str; 3], shape: &Shape) -> Option<u32> {
    let mut key = 0;
    for (part, ends) in parts.map(str::as_bytes).into_iter().zip(shape) {
        let (head, tail) = ends.unwrap_or((part.len(), 0));
        key = hash((key, part.get(..head)?, part.get(part.len().checked_sub(tail)?..)?));
    }
    Some(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_that_matches_is_a_candidate() {
        let patterns = [
            "*",
            "Secret/db",
            "Secret/shop/db",
            "Secret/shop/d*",
            "Secret/sh?p/*b",
            "Se*/*/d*b",
            "Secret.*/*-shop/db",
            "Role/shop/db",
        ];
        let index = Patterns::new(patterns.into_iter());
        for (namespace, name) in [("shop", "db"), ("my-shop", "db"), ("ship", "dumb"), ("é", "")] {
            let matches = |it: &&str| glob::names_object(it, ("", "Secret"), Some(namespace), name);
            let found: FxHashSet<_> = index.candidates(["Secret", namespace, name]).collect();
            assert!(patterns.into_iter().filter(matches).all(|it| found.contains(it)), "{name}");
            assert!(!found.contains("Role/shop/db"));
        }
    }
}
