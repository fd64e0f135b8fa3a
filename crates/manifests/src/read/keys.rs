//! What kubectl makes of a mapping's keys.

use super::{Remark, scalar};
use crate::Source;
use crate::tree::{Members, Node, Text, Tree, Value};

/// JSON has only strings for keys, so kubectl prints the others.
pub(super) fn text(tree: &mut Tree, key: &Node) -> Result<Text, Remark> {
    let refuse = |message| Err(Remark::new(key.at as usize, message));
    match key.value {
        Value::Str(text) => Ok(text),
        Value::Bool(flag) => Ok(tree.make_text(&flag.to_string())),
        Value::Int(integer) => Ok(tree.make_text(&integer.to_string())),
        Value::Float(float) => Ok(tree.make_text(&scalar::float_key(float))),
        Value::Null => refuse("a key is empty or null; quote it if it is text"),
        Value::List(_) => refuse("a list is used as a key"),
        Value::Map(_) => refuse("a mapping is used as a key"),
    }
}

/// Sorts entries into a mapping. Of those with one key the last wins, with a notice.
pub(super) fn settle(
    tree: &mut Tree,
    entries: &mut [Node],
    source: &Source,
    notices: &mut Vec<Remark>,
) -> Members {
    entries.sort_by(|left, right| tree.compare_keys(left, right));
    let same_key = |left: &Node, right: &Node| {
        left.key.len() == right.key.len() && tree.text(left.key) == tree.text(right.key)
    };
    if !entries.windows(2).any(|pair| same_key(&pair[0], &pair[1])) {
        return tree.make_members(entries, &[]);
    }
    let (mut winners, mut losers) = (Vec::new(), Vec::new());
    for (winner, others) in entries.chunk_by(same_key).filter_map(<[Node]>::split_last) {
        winners.push(*winner);
        losers.extend_from_slice(others);
        for loser in others.iter().filter(|loser| !loser.is_merged) {
            notices.push(overridden(source, tree.text(loser.key), loser, winner));
        }
    }
    tree.make_members(&winners, &losers)
}

fn overridden(source: &Source, key: &str, loser: &Node, winner: &Node) -> Remark {
    let [lost, kept] = [loser, winner].map(|entry| source.line_of(entry.at as usize));
    let key = &key[..key.floor_char_boundary(320)];
    if winner.is_merged {
        let message = format!(
            "`{key}` on line {lost} is overridden by the one on line {kept}, \
             because kubectl lets `<<` override the keys before it"
        );
        return Remark::new(loser.at as usize, message);
    }
    let message =
        format!("the key `{key}` is repeated: line {kept} overrides line {lost}, as for kubectl");
    Remark::new(winner.at as usize, message)
}
