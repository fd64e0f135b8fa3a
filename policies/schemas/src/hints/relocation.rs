//! Finds the level at which a misplaced field belongs.

use plimsoll_sdk::pointer;
use plimsoll_sdk::prelude::*;

use super::outline::Outline;
use crate::built_in::table::Table;

/// How far to look. A step into a field that is not written costs more than any other.
const MOST_COST: usize = 9;
const STEP_UP: usize = 2;
const STEP_INTO_UNWRITTEN: usize = 4;
/// A schema can be vast, and a hint is not worth more than this many mappings.
const MOST_VISITS: usize = 400;

/// A mapping of the object, or one that it could have.
#[derive(Clone)]
pub struct Level {
    pub keys: Vec<&'static str>,
    pub node: Node,
    pub outline: Outline,
}

/// The mappings from the object's root to `holder`.
pub fn levels_to(holder: Node, root: Outline, table: &Table) -> Option<Vec<Level>> {
    let mut levels = vec![Level { keys: Vec::new(), node: holder.object().node(), outline: root }];
    for token in pointer::tokens(&holder.pointer()) {
        let outer = levels.last_mut()?;
        if outer.node.value() == Value::List {
            outer.node = outer.node.at(&pointer::of(&[&token]));
            continue;
        }
        let (key, node) = outer.node.entries().find(|(key, _)| *key == token)?;
        let inner = Level {
            keys: [&outer.keys[..], &[key]].concat(),
            node,
            outline: outer.outline.member(key, table)?,
        };
        levels.push(inner);
    }
    Some(levels)
}

/// The keys that lead to the nearest mapping which has a place for the field.
pub fn destination(
    levels: &[Level],
    key: &str,
    value: Node,
    table: &Table,
) -> Option<Vec<&'static str>> {
    let mut by_cost = vec![Vec::new(); MOST_COST + 1];
    for (level, cost) in levels.iter().rev().zip((0..=MOST_COST).step_by(STEP_UP)) {
        by_cost[cost].push(level.clone());
    }
    let mut visits = 0..MOST_VISITS;
    for cost in 0..=MOST_COST {
        for level in std::mem::take(&mut by_cost[cost]) {
            visits.next()?;
            let fields = level.outline.fields(table);
            let has_place = fields.iter().any(|(name, it)| *name == key && it.fits(value));
            // An empty `labels:` or `limits:` beside the field shows where it was meant to go.
            let is_open = cost == 1 && !level.node.exists() && level.outline.is_open_to(value);
            if (has_place && !level.node.get(key).exists()) || is_open {
                return Some(level.keys);
            }
            for (name, outline) in fields.into_iter().filter(|(name, _)| *name != "status") {
                let node = level.node.get(name);
                let node = node
                    .items()
                    .find(|it| !it.get(key).exists())
                    .or(node.items().next())
                    .unwrap_or(node);
                let step = match level.node.has_key(name) {
                    true if node.exists() => 2,
                    true => 1,
                    false => STEP_INTO_UNWRITTEN,
                };
                if let Some(later) = by_cost.get_mut(cost + step) {
                    later.push(Level { keys: [&level.keys[..], &[name]].concat(), node, outline });
                }
            }
        }
    }
    None
}
