//! Whether one request can match two entries.

use plimsoll_sdk::prelude::*;
use plimsoll_sdk::{Operator, Requirement};

use super::index::Limit;
use super::namespaces::Namespaces;
use crate::webhook::{Webhook, meet, resources_meet, scope_of, split_resource};

/// Stands for any label value that no selector lists.
const OTHER_VALUE: &str = " ";

/// A selector that may match more Namespaces than this is not worth indexing by them.
const FEW_NAMESPACES: usize = 16;

pub fn share_a_request(one: &Webhook, other: &Webhook, namespaces: &Namespaces) -> bool {
    let objects = [&one.object_selector, &other.object_selector];
    let homes = [&one.namespace_selector, &other.namespace_selector];
    one.rules().any(|ours| other.rules().any(|theirs| rules_meet(ours, theirs)))
        && conditions_meet(one, other)
        && can_both_hold(objects)
        && have_related_keys(objects)
        && can_both_hold(homes)
        && (have_related_keys(homes) || namespaces.any_satisfies(homes))
}

fn rules_meet(one: Node, other: Node) -> bool {
    let any_pair = |key: &str, meet: fn(&str, &str) -> bool| {
        one.get(key).strings().any(|ours| other.get(key).strings().any(|it| meet(ours, it)))
    };
    ["operations", "apiGroups", "apiVersions"].iter().all(|key| any_pair(key, meet))
        && any_pair("resources", resources_meet)
        && meet(scope_of(one), scope_of(other))
}

fn conditions_meet(one: &Webhook, other: &Webhook) -> bool {
    let (ours, theirs) = (one.conditions(), other.conditions());
    ours.clone().next().is_none()
        || theirs.clone().next().is_none()
        || (is_subset(ours.clone(), theirs.clone()) && is_subset(theirs, ours))
}

/// Whether some set of labels satisfies both.
fn can_both_hold(selectors: [&Selector; 2]) -> bool {
    let requirements = selectors.into_iter().flat_map(Selector::requirements);
    requirements.clone().all(|Requirement { key, .. }| {
        let on_key = requirements.clone().filter(|it| it.key == *key);
        let listed = on_key.clone().flat_map(|it| it.values.iter().copied().map(Some));
        let mut values = [None, Some(OTHER_VALUE)].into_iter().chain(listed);
        values.any(|value| on_key.clone().all(|it| it.accepts(value)))
    })
}

/// Two opt-in labels could be on one object, but nothing suggests that they are.
fn have_related_keys(selectors: [&Selector; 2]) -> bool {
    let [ours, theirs] = selectors.map(needed_keys);
    is_subset(ours.clone(), theirs.clone()) || is_subset(theirs, ours)
}

fn is_subset<I: Iterator<Item = &'static str> + Clone>(mut part: I, whole: I) -> bool {
    part.all(|item| whole.clone().any(|other| other == item))
}

/// The labels that must be present.
pub fn needed_keys(selector: &Selector) -> impl Iterator<Item = &'static str> + Clone {
    selector.requirements().iter().filter(|it| !it.accepts(None)).map(|it| it.key)
}

/// What follows from [`share_a_request`], in a form that can be looked up.
pub fn limits(webhook: &Webhook, namespaces: &Namespaces) -> Vec<Limit> {
    let mut limits = Vec::new();
    let mut add = |aspect, key, values: Vec<&'static str>| {
        if !values.is_empty() && !values.contains(&"*") {
            limits.push(Limit { aspect: (aspect, key), values });
        }
    };
    for key in ["apiGroups", "apiVersions", "resources"] {
        let values = webhook.rules().flat_map(|rule| rule.get(key).strings());
        add("rules", key, values.map(|value| split_resource(value).0).collect());
    }
    add("conditions", "", webhook.conditions().collect());
    let (objects, homes) = (&webhook.object_selector, &webhook.namespace_selector);
    for (aspect, selector) in [("object label", objects), ("namespace label", homes)] {
        for requirement in selector.requirements().iter().filter(|it| it.operator == Operator::In) {
            add(aspect, requirement.key, requirement.values.clone());
        }
    }
    add("object keys", "", needed_keys(objects).collect());
    if let Some(matches) = namespaces.candidates(homes)
        && matches.len() <= FEW_NAMESPACES
    {
        let names = matches.iter().map(|namespace| namespace.name());
        add("namespace keys or names", "", needed_keys(homes).chain(names).collect());
    }
    limits
}
