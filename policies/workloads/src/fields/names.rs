//! Lists whose items have a `name`.

use plimsoll_sdk::prelude::*;
use rustc_hash::FxHashMap;

use super::unfinished::is_filled_in_later;

/// The names in a list, for look-ups and for messages.
pub struct Names {
    sorted: Vec<&'static str>,
    has_placeholder: bool,
}

impl Names {
    pub fn new(fields: &mut dyn Iterator<Item = Node>) -> Self {
        let mut sorted: Vec<_> = fields.filter_map(Node::text).collect();
        sorted.sort_unstable();
        Self { has_placeholder: sorted.iter().any(|name| is_filled_in_later(name)), sorted }
    }

    /// Whether `name` is certain to be none of them.
    pub fn lacks(&self, name: &str) -> bool {
        self.sorted.binary_search(&name).is_err()
            && !self.has_placeholder
            && !is_filled_in_later(name)
    }

    /// Such as ", or use one of `a`, `b`". Empty if there are none, or too many to read.
    pub fn or_use_one(&self) -> String {
        match self.sorted.len() {
            1 => format!(", or use `{}`", self.sorted[0]),
            2..=10 => format!(", or use one of `{}`", self.sorted.join("`, `")),
            _ => String::new(),
        }
    }
}

/// Each item that has the name of an earlier one, with the latest such.
pub fn repeats(items: &mut dyn Iterator<Item = Node>) -> Vec<(Node, Node)> {
    let mut latest = FxHashMap::default();
    let repeat = |item: Node| {
        let name = item.get("name").text()?;
        latest.insert(name, item).filter(|_| !is_filled_in_later(name)).map(|before| (item, before))
    };
    items.filter_map(repeat).collect()
}
