//! What a selector that matches nothing was meant for, within its own application.

use super::application::Application;
use super::index::hash;
use super::labels::Labels;
use crate::{Object, Operator, Requirement, Selector};

/// Of the objects of one application, only so many are compared with a selector.
const MOST_SIBLINGS: usize = 16;

/// The ends of labels that many applications share, so that a match on these alone means nothing.
const SHARED_LABELS: [&str; 6] =
    ["env", "environment", "heritage", "managed-by", "part-of", "version"];

/// A selector that matches nothing in its namespace.
pub(super) struct Unmatched<'a> {
    pub owner: Object,
    pub namespace: Option<&'static str>,
    pub selector: &'a Selector,
    pub labels: Labels,
}

impl Unmatched<'_> {
    /// An object that fits on all but one label.
    pub fn one_label_off(&self) -> Option<Object> {
        let application = Application::of(self.owner);
        self.selector.requirements.iter().enumerate().find_map(|(at, odd)| {
            let mut rest = self.selector.clone();
            rest.requirements.remove(at);
            if !rest.requirements.iter().any(identifies)
                || odd.values.iter().any(|it| application.is_supplied(it))
            {
                return None;
            }
            let near = self.labels.first(self.namespace, &rest)?;
            // A database marks its own leader, with a label that no template has.
            let may_be_added = self.labels.is_of_pods()
                && Application::of(near).writes("labels")
                && !self.labels.of(near).has_key(odd.key);
            (!may_be_added && near.is_checked() && application.is_related_to(near)).then_some(near)
        })
    }

    /// An object of the same application that has the owner's name, or a word of the selector.
    pub fn sibling(&self) -> Option<Object> {
        let first_word = |text: &'static str| text.split('-').next();
        let wanted: Vec<_> = self.identifying_values().map(first_word).collect();
        self.siblings().find(|it| {
            let values = self.labels.of(*it).entries().filter_map(|(_, value)| value.text());
            *it != self.owner && it.name() == self.owner.name()
                || values.chain([it.name()]).any(|text| wanted.contains(&first_word(text)))
        })
    }

    /// Whether the owner's chart or Kustomization would itself hold what the selector is for.
    pub fn is_own(&self) -> bool {
        let application = Application::of(self.owner);
        application.is_rendered()
            && application.runs_in(self.namespace)
            && !self.identifying_values().any(|it| application.is_in_values(it))
            && (application.is_chart() || self.siblings().next().is_some())
    }

    pub fn identifying_values(&self) -> impl Iterator<Item = &'static str> {
        let identifying = self.selector.requirements.iter().filter(|it| identifies(it));
        identifying.flat_map(|it| it.values.iter().copied())
    }

    fn siblings(&self) -> impl Iterator<Item = Object> {
        let application = Application::of(self.owner);
        let postings = self.labels.group().by_application();
        let found = postings.get(hash(self.owner.application()), self.namespace);
        found.take(MOST_SIBLINGS).filter(move |it| it.is_checked() && application.holds(*it))
    }
}

fn identifies(requirement: &Requirement) -> bool {
    let name = requirement.key.rsplit('/').next().unwrap_or_default();
    requirement.operator == Operator::In && !SHARED_LABELS.contains(&name)
}
