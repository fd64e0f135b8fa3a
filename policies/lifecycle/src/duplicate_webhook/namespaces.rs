//! The known Namespaces, by label.

use std::cell::OnceCell;

use plimsoll_sdk::Operator;
use plimsoll_sdk::prelude::*;
use relations::NAMESPACE_NAME_LABEL;
use rustc_hash::FxHashMap;

use crate::webhook::namespace_label;

/// Under each key, and under each key with its value.
type ByLabel = FxHashMap<(&'static str, Option<&'static str>), Vec<Object>>;

pub struct Namespaces<'s> {
    set: &'s Set,
    by_label: OnceCell<ByLabel>,
}

impl<'s> Namespaces<'s> {
    pub fn new(set: &'s Set) -> Self {
        Self { set, by_label: OnceCell::new() }
    }

    /// Both selectors must need a label.
    pub fn any_satisfies(&self, selectors: [&Selector; 2]) -> bool {
        let candidates = selectors.into_iter().filter_map(|it| self.candidates(it));
        candidates.min_by_key(|it| it.len()).into_iter().flatten().any(|namespace| {
            let mut requirements = selectors.into_iter().flat_map(Selector::requirements);
            requirements.all(|it| it.accepts(namespace_label(*namespace, it.key)))
        })
    }

    /// Those with the rarest label that the selector needs. `None` if it needs none.
    pub fn candidates(&self, selector: &Selector) -> Option<&[Object]> {
        let needed = selector.requirements().iter().filter(|it| !it.accepts(None));
        let holders = needed.map(|requirement| {
            let value = match (requirement.operator, requirement.values.as_slice()) {
                (Operator::In, [only]) => Some(*only),
                _ => None,
            };
            self.by_label().get(&(requirement.key, value)).map_or(&[][..], Vec::as_slice)
        });
        holders.min_by_key(|it| it.len())
    }

    fn by_label(&self) -> &ByLabel {
        self.by_label.get_or_init(|| {
            let mut by_label = ByLabel::default();
            for namespace in self.set.all("Namespace") {
                let written = namespace.labels().entries().map(|(key, _)| key);
                for key in written.chain([NAMESPACE_NAME_LABEL]) {
                    for value in [None, namespace_label(namespace, key)] {
                        by_label.entry((key, value)).or_default().push(namespace);
                    }
                }
            }
            by_label
        })
    }
}
