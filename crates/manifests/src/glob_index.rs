//! Finds, among many globs, the few that may match a text.

use std::collections::HashMap;

use aho_corasick::AhoCorasick;

pub struct GlobIndex {
    search: Option<AhoCorasick>,
    /// For each text that `search` finds, the positions of the globs that it stands for.
    by_literal: Vec<Vec<usize>>,
    /// Those that are only wildcards.
    always: Vec<usize>,
}

impl GlobIndex {
    /// Each glob is known by its rarest stretch without a wildcard or a slash.
    pub fn new(globs: &[&str]) -> Self {
        let literals = |at: usize| globs[at].split(['*', '?', '/']).filter(|it| !it.is_empty());
        let mut counts = HashMap::<_, usize>::new();
        (0..globs.len()).flat_map(literals).for_each(|it| *counts.entry(it).or_default() += 1);
        let mut groups = HashMap::<_, Vec<_>>::new();
        for at in 0..globs.len() {
            let rarest = literals(at).min_by_key(|it| (counts[it], usize::MAX - it.len()));
            groups.entry(rarest).or_default().push(at);
        }
        let always = groups.remove(&None).unwrap_or_default();
        let (literals, by_literal): (Vec<_>, Vec<_>) = groups.into_iter().unzip();
        Self { search: AhoCorasick::new(literals.into_iter().flatten()).ok(), by_literal, always }
    }

    /// Their positions, in order.
    pub fn candidates(&self, text: &str) -> Vec<usize> {
        let groups = match &self.search {
            Some(search) => search
                .find_overlapping_iter(text)
                .map(|it| &self.by_literal[it.pattern()])
                .collect(),
            None => Vec::from_iter(&self.by_literal),
        };
        let mut found = Vec::from_iter(groups.into_iter().flatten().chain(&self.always).copied());
        found.sort_unstable();
        found.dedup();
        found
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_leaves_out_only_globs_that_cannot_match() {
        let index =
            super::GlobIndex::new(&["shop/till-*", "*", "shop/ledger", "books/*", "*ill-?"]);
        assert_eq!(index.candidates("shop/till-1"), [0, 1, 4]);
    }
}
