//! One parsed document. Its nodes lie in one vector, which the next document reuses.

use std::cmp::Ordering;
use std::ops::Range;

use plimsoll_abi::indexed::Writer;

use crate::document::{Encoded, Position};

/// A string: a stretch of the source or, where the source spells it differently, of `Tree::made`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Text {
    start: u32,
    /// The top bit is set for a string in `Tree::made`.
    length: u32,
}

const MADE: u32 = 1 << 31;

impl Text {
    #[inline]
    pub fn written(range: Range<usize>) -> Self {
        Self { start: range.start as u32, length: range.len() as u32 }
    }

    #[inline]
    pub fn len(self) -> usize {
        (self.length & !MADE) as usize
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(Text),
    List(Members),
    Map(Members),
}

/// A run of `Tree::nodes`. A mapping's entries are sorted by key.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Members {
    first: u32,
    count: u32,
    /// How many entries follow that lost to another of the same key. They may still need a mask.
    overridden: u32,
}

/// A value and its key. An alias is a copy of a node, and shares its members.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node {
    pub key: Text,
    pub value: Value,
    /// Where the key starts or, without one, the item.
    pub at: u32,
    pub start: u32,
    pub end: u32,
    /// It came into its mapping through `<<`.
    pub is_merged: bool,
}

impl Node {
    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }
}

pub(crate) struct Tree<'a> {
    pub source: &'a str,
    made: String,
    nodes: Vec<Node>,
    /// Kept between documents, so that each result is allocated once, at its final size.
    scratch: (Writer, Vec<Position>),
}

impl<'a> Tree<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, made: String::new(), nodes: Vec::new(), scratch: Default::default() }
    }

    pub fn clear(&mut self) {
        self.made.clear();
        self.nodes.clear();
    }

    #[inline]
    pub fn text(&self, text: Text) -> &str {
        let store = if text.length & MADE == 0 { self.source } else { &self.made };
        &store[text.start as usize..text.start as usize + text.len()]
    }

    /// The order of two keys. Most differ in their first byte, which spares a call.
    #[inline]
    pub fn compare_keys(&self, left: &Node, right: &Node) -> Ordering {
        let [left, right] = [left, right].map(|node| self.text(node.key).as_bytes());
        left.first().cmp(&right.first()).then_with(|| left.cmp(right))
    }

    pub fn make_text(&mut self, text: &str) -> Text {
        let start = self.made.len() as u32;
        self.made.push_str(text);
        Text { start, length: text.len() as u32 | MADE }
    }

    #[inline]
    pub fn make_members(&mut self, members: &[Node], overridden: &[Node]) -> Members {
        let first = self.nodes.len() as u32;
        self.nodes.extend_from_slice(members);
        self.nodes.extend_from_slice(overridden);
        Members { first, count: members.len() as u32, overridden: overridden.len() as u32 }
    }

    /// Every node but the root, in no useful order.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn nodes_mut(&mut self) -> &mut [Node] {
        &mut self.nodes
    }

    /// The items of a list or the entries of a mapping.
    #[inline]
    pub fn members(&self, node: &Node) -> &[Node] {
        match node.value {
            Value::List(run) | Value::Map(run) => {
                &self.nodes[run.first as usize..][..run.count as usize]
            }
            _ => &[],
        }
    }

    /// The members, and then the entries that they override.
    pub fn written_members(&self, node: &Node) -> &[Node] {
        match node.value {
            Value::List(run) | Value::Map(run) => {
                &self.nodes[run.first as usize..][..(run.count + run.overridden) as usize]
            }
            _ => &[],
        }
    }

    #[inline]
    pub fn has_key(&self, node: &Node, key: &str) -> bool {
        node.key.len() == key.len() && self.text(node.key) == key
    }

    pub fn get(&self, map: &Node, key: &str) -> Option<Node> {
        self.members(map).iter().find(|entry| self.has_key(entry, key)).copied()
    }

    pub fn as_str(&self, node: &Node) -> Option<&str> {
        match node.value {
            Value::Str(text) => Some(self.text(text)),
            _ => None,
        }
    }

    pub fn get_str(&self, map: &Node, key: &str) -> Option<&str> {
        self.as_str(&self.get(map, key)?)
    }

    /// A copy of a mapping or a list with its members changed. The original may be shared through an alias.
    pub fn edit(&mut self, map: Node, change: impl FnOnce(&mut Self, &mut Vec<Node>)) -> Node {
        let mut entries = self.members(&map).to_vec();
        change(self, &mut entries);
        if !map.is_map() {
            return Node { value: Value::List(self.make_members(&entries, &[])), ..map };
        }
        entries.sort_by(|left, right| self.compare_keys(left, right));
        entries.dedup_by(|left, right| self.compare_keys(left, right).is_eq());
        Node { value: Value::Map(self.make_members(&entries, &[])), ..map }
    }

    pub fn encode(&mut self, root: &Node) -> Encoded {
        let (mut writer, mut positions) = std::mem::take(&mut self.scratch);
        writer.clear();
        positions.clear();
        self.write(root, &mut writer, &mut positions);
        let encoded = Encoded { bytes: writer.written().into(), positions: positions[..].into() };
        self.scratch = (writer, positions);
        encoded
    }

    fn write(&self, node: &Node, writer: &mut Writer, positions: &mut Vec<Position>) {
        positions.push(Position {
            encoded_at: writer.position() as u32,
            at: node.at,
            value_start: node.start,
            value_end: node.end,
        });
        let write = |writer: &mut Writer, member| self.write(member, writer, positions);
        match node.value {
            Value::Null => writer.null(),
            Value::Bool(flag) => writer.bool(flag),
            Value::Int(integer) => writer.int(integer),
            Value::Float(float) => writer.float(float),
            Value::Str(text) => writer.str(self.text(text)),
            Value::List(_) => writer.array(self.members(node).iter(), write),
            Value::Map(_) => {
                let entries = self.members(node).iter().map(|entry| (self.text(entry.key), entry));
                writer.map(entries, write);
            }
        }
    }
}
