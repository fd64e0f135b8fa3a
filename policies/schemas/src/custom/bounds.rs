//! The keywords that limit one value: enums, ranges, lengths, patterns, formats and list types.

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashSet;

use super::schema::Schema;
use super::{Walk, formats};
use crate::faults::listed;
use relations::text::is_unsettled;

/// A longer pattern or enum is left out of the help.
const LONGEST_HELP: usize = 200;

impl Walk<'_> {
    /// Only an enum's message shows the value, since any other string may be a secret.
    pub(super) fn bounds(&mut self, node: Node, schema: &Schema, structure: &Schema) {
        let size = || match node.value() {
            Value::Str(text) => text.chars().count(),
            Value::List => node.items_with_nulls().count(),
            _ => count_fields(node, structure),
        };
        for (keyword, bound) in schema.node.entries() {
            let unit = match (keyword, node.value()) {
                ("minLength" | "maxLength", Value::Str(_)) => "characters",
                ("minItems" | "maxItems", Value::List) => "items",
                ("minProperties" | "maxProperties", Value::Map) => "fields",
                _ => {
                    self.other_bound(node, keyword, bound, schema);
                    continue;
                }
            };
            let (size, is_least) = (size() as i64, keyword.starts_with("min"));
            if bound.as_i64().is_some_and(|it| if is_least { size < it } else { size > it }) {
                let (amount, side) = if is_least { ("few", "least") } else { ("many", "most") };
                let complaint = format!("has too {amount} {unit}");
                self.faults.invalid(node, &complaint, &format!("give it at {side} {bound}"));
            }
        }
    }

    fn other_bound(&mut self, node: Node, keyword: &str, bound: Node, schema: &Schema) {
        match (keyword, node.value()) {
            ("enum", _) => self.among(node, bound),
            ("pattern", Value::Str(text)) => {
                if let Some(pattern) = bound.as_str().filter(|it| self.patterns.refuses(it, text)) {
                    let help = match pattern.len() {
                        ..LONGEST_HELP => format!("make it match `{pattern}`"),
                        _ => "make it match the `pattern` in the kind's definition".into(),
                    };
                    self.faults.invalid(node, "does not match its pattern", &help);
                }
            }
            ("format", Value::Str(text)) => {
                if let Some(wanted) = formats::wanted(bound, text, self.table.version) {
                    let complaint = format!("is not in the format `{bound}`");
                    self.faults.invalid(node, &complaint, &["use ", wanted].concat());
                }
            }
            ("minimum" | "maximum" | "multipleOf", _) => self.range(node, keyword, bound, schema),
            ("x-kubernetes-list-type", Value::List) if bound == "set" || bound == "map" => {
                self.distinct(node, schema);
            }
            _ => {}
        }
    }

    fn among(&mut self, node: Node, values: Node) {
        let is_same =
            |it: Node| it == node || it.as_f64().is_some_and(|it| Some(it) == node.as_f64());
        if values.is_empty() || values.items().any(is_same) || is_unsettled(node) {
            return;
        }
        let values: Vec<_> = values.items().map(|value| value.to_string()).collect();
        let fault =
            self.faults.not_among(node, &values.iter().map(String::as_str).collect::<Vec<_>>());
        if fault.help.len() > LONGEST_HELP {
            fault.help = "use a value of the `enum` in the kind's definition".into();
        }
    }

    fn range(&mut self, node: Node, keyword: &str, bound: Node, schema: &Schema) {
        let Some((number, limit)) = node.as_f64().zip(bound.as_f64()) else { return };
        let is_set = |key| schema.node.get(key).is_true();
        let (passes, wanted) = match keyword {
            "minimum" if is_set("exclusiveMinimum") => (number > limit, "a number above"),
            "minimum" => (number >= limit, "a number of at least"),
            "maximum" if is_set("exclusiveMaximum") => (number < limit, "a number below"),
            "maximum" => (number <= limit, "a number of at most"),
            _ => {
                let times = number / limit;
                (
                    limit <= 0.0 || (times - times.round()).abs() <= 1e-9 * times.abs(),
                    "a multiple of",
                )
            }
        };
        if !passes {
            self.faults.not_a(node, &format!("{wanted} {bound}"));
        }
    }

    fn distinct(&mut self, list: Node, schema: &Schema) {
        // The server does not hold a definition's default to the type of its list.
        if list.object().is("CustomResourceDefinition") {
            return;
        }
        let keys: Vec<_> = schema.node.get("x-kubernetes-list-map-keys").strings().collect();
        let (properties, mut seen) = (schema.items.get("properties"), FxHashSet::default());
        for item in list.items() {
            let field = |key: &&str| item.get(key).or(properties.get(key).get("default"));
            let fields: Vec<_> =
                keys.iter().map(field).chain(keys.is_empty().then_some(item)).collect();
            let identity = |it: &Node| (it.as_str().is_some(), it.to_string());
            if !seen.insert(fields.iter().map(identity).collect::<Vec<_>>())
                && fields.iter().all(|it| it.exists() && !is_unsettled(*it))
            {
                let names = listed(&keys, "and");
                self.faults.repeated(item, if keys.is_empty() { "value" } else { &names });
            }
        }
    }
}

fn count_fields(mapping: Node, structure: &Schema) -> usize {
    let written = mapping.entries_with_nulls().map(|(key, _)| key);
    let others =
        structure.properties.entries().map(|(key, _)| key).filter(|key| !mapping.has_key(key));
    written.chain(others).filter(|key| structure.will_have(mapping, key)).count()
}
