//! Finds an entry's duplicate without comparing it with every other entry of its endpoint.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::webhook::Webhook;

type Aspect = (&'static str, &'static str);

/// Two entries that are both limited in one aspect overlap only if they share a value there.
pub struct Limit {
    pub aspect: Aspect,
    pub values: Vec<&'static str>,
}

#[derive(Default)]
pub struct Index<'w> {
    entries: Vec<&'w Webhook>,
    aspects: FxHashMap<Aspect, Postings>,
}

/// The positions of the entries, as one aspect divides them.
#[derive(Default)]
struct Postings {
    by_value: FxHashMap<&'static str, Vec<usize>>,
    /// The entries without a limit are these, and all from `after_last` on.
    gaps: Vec<Range<usize>>,
    after_last: usize,
    limited: usize,
}

impl<'w> Index<'w> {
    pub fn push(&mut self, webhook: &'w Webhook, limits: &[Limit]) {
        let position = self.entries.len();
        self.entries.push(webhook);
        for limit in limits {
            let postings = self.aspects.entry(limit.aspect).or_default();
            // A selector may limit one label twice. Either limit is enough.
            if postings.after_last > position {
                continue;
            }
            postings.gaps.extend(Some(postings.after_last..position).filter(|it| !it.is_empty()));
            postings.after_last = position + 1;
            postings.limited += 1;
            for value in &limit.values {
                postings.by_value.entry(value).or_default().push(position);
            }
        }
    }

    /// The first entry that `accepts` takes, of those that the tightest limit leaves.
    pub fn first(&self, limits: &[Limit], accepts: &dyn Fn(&Webhook) -> bool) -> Option<&Webhook> {
        let count = self.entries.len();
        let known = limits.iter().filter_map(|it| Some((it, self.aspects.get(&it.aspect)?)));
        let tightest = known.min_by_key(|(limit, postings)| {
            postings.sharing(limit).map(Vec::len).sum::<usize>() + count - postings.limited
        });
        let is_accepted = |position: &usize| accepts(self.entries[*position]);
        let position = match tightest {
            None => (0..count).find(is_accepted),
            Some((limit, postings)) => {
                let gaps = postings.gaps.iter().cloned().flatten();
                let unlimited = gaps.chain(postings.after_last..count).find(is_accepted);
                let lists = postings.sharing(limit);
                lists.filter_map(|it| it.iter().copied().find(is_accepted)).chain(unlimited).min()
            }
        };
        position.map(|position| self.entries[position])
    }
}

impl Postings {
    fn sharing(&self, limit: &Limit) -> impl Iterator<Item = &Vec<usize>> {
        limit.values.iter().filter_map(|value| self.by_value.get(value))
    }
}
