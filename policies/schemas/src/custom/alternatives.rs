//! `allOf`, `anyOf`, `oneOf` and `not`.

use plimsoll_sdk::prelude::*;

use super::Walk;
use super::schema::Schema;
use crate::faults::{Class, Fault, Faults, alternatives};
use relations::text::is_unsettled;

impl Walk<'_> {
    pub(super) fn alternatives(&mut self, node: Node, schema: &Schema, structure: &Schema) {
        let (table, patterns) = (self.table, self.patterns);
        let try_branch = |branch: Node| {
            let mut faults = Faults::default();
            Walk { table, patterns, faults: &mut faults }.validate(
                node,
                &Schema::read(branch),
                structure,
            );
            faults.found
        };
        for branch in schema.node.get("allOf").items() {
            self.faults.found.extend(try_branch(branch));
        }
        for keyword in ["anyOf", "oneOf"] {
            let branches = schema.node.get(keyword);
            // This one only spells out the type again.
            if schema.is_int_or_string && branches.items().all(|it| it.has_key("type")) {
                continue;
            }
            let outcomes: Vec<_> = branches.items().map(try_branch).collect();
            match outcomes.iter().filter(|faults| faults.is_empty()).count() {
                0 if !outcomes.is_empty() => self.fits_none(node, branches, &outcomes),
                2.. if keyword == "oneOf" && !is_unsettled(node) => {
                    self.faults.invalid(node, "fits more than one of its forms", &help(branches));
                }
                _ => {}
            }
        }
        let excluded = schema.node.get("not");
        if excluded.exists() && try_branch(excluded).is_empty() && !is_unsettled(node) {
            self.faults.invalid(
                node,
                "has a form that is excluded",
                "see `not` in the kind's definition",
            );
        }
    }

    fn fits_none(&mut self, node: Node, branches: Node, outcomes: &[Vec<Fault>]) {
        let faults = outcomes.iter().flatten();
        let is_all = |class| faults.clone().all(|it| it.class == class && it.at == node);
        if is_all(Class::MissingField) {
            let keys = outcomes.iter().filter_map(|faults| faults[0].absent.first().copied());
            self.faults.missing(node, &keys.collect::<Vec<_>>(), "");
        } else if is_all(Class::WrongType) {
            let wanted =
                branches.items().filter_map(|it| Schema::read(it).wanted_type(node.value()));
            self.faults.wrong_type(node, &wanted.collect::<Vec<_>>().join(" or "));
        } else if !is_unsettled(node) {
            self.faults.invalid(node, "fits none of its forms", &help(branches));
        }
    }
}

fn help(branches: Node) -> String {
    let keys: Vec<_> =
        branches.items().filter_map(|it| it.get("required").strings().next()).collect();
    match keys.len() {
        2.. => format!("set only one of {}", alternatives(&keys)),
        _ => "see `oneOf` or `anyOf` in the kind's definition".into(),
    }
}
