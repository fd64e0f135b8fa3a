//! Makes a tree from what a parser sees. Keys, aliases, merges and limits are settled here, so
//! that every parser treats them alike.

use std::ops::Range;

use super::{Remark, keys, scalar, variable};
use crate::tree::{Node, Text, Tree, Value};
use crate::{Limits, Source};

/// About what a value takes in memory apart from its text, and more than it takes encoded.
const NODE_WEIGHT: u64 = 32;

pub(super) type Step = Result<(), Remark>;

pub(super) struct Builder<'a> {
    pub tree: Tree<'a>,
    pub notices: Vec<Remark>,
    /// The weight that aliases have added to this document.
    pub expansion: u64,
    /// The last fault was a limit, so no other parser would do better.
    pub is_over_limit: bool,
    /// Where the last value or key ends, or the collection that was just opened starts.
    pub last_end: usize,
    source: &'a Source,
    pub limits: &'a Limits,
    open: Vec<Collection>,
    /// The members so far of every open collection, and at the end the root alone.
    pending: Vec<Node>,
    anchors: Vec<Option<Anchored>>,
    /// The size of the document so far, with its aliases expanded.
    weight: u64,
}

struct Collection {
    is_map: bool,
    start: usize,
    first_member: usize,
    /// The key whose value comes next.
    key: Option<Key>,
    anchor: Option<usize>,
    weight_before: u64,
    /// The levels of nesting inside it.
    height: usize,
}

#[derive(Clone, Copy)]
struct Key {
    text: Text,
    at: u32,
    is_merge: bool,
}

#[derive(Clone, Copy)]
struct Anchored {
    node: Node,
    weight: u64,
    height: usize,
}

impl<'a> Builder<'a> {
    pub fn new(source: &'a Source, limits: &'a Limits) -> Self {
        Self {
            tree: Tree::new(source.text()),
            notices: Vec::new(),
            expansion: 0,
            is_over_limit: false,
            source,
            limits,
            open: Vec::new(),
            pending: Vec::new(),
            anchors: Vec::new(),
            weight: 0,
            last_end: 0,
        }
    }

    /// Starts a new document.
    pub fn reset(&mut self) {
        self.tree.clear();
        self.notices.clear();
        self.open.clear();
        self.pending.clear();
        self.anchors.clear();
        (self.expansion, self.weight, self.last_end, self.is_over_limit) = (0, 0, 0, false);
    }

    pub fn is_complete(&self) -> bool {
        self.open.is_empty() && !self.pending.is_empty()
    }

    /// The document, once it is complete. An empty one is null.
    pub fn root(&self) -> Node {
        self.pending.first().copied().unwrap_or_default()
    }

    /// An unquoted scalar with no tag.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn plain(&mut self, text: Text, range: Range<usize>, anchor: Option<usize>) -> Step {
        match self.tree.text(text) {
            "<<" => self.merge_key(text, range),
            written => {
                self.scalar(scalar::resolve(written).unwrap_or(Value::Str(text)), range, anchor)
            }
        }
    }

    #[cold]
    pub fn merge_key(&mut self, text: Text, range: Range<usize>) -> Step {
        self.scalar(Value::Str(text), range, None)?;
        if let Some(Collection { key: Some(key), .. }) = self.open.last_mut() {
            key.is_merge = true;
        }
        Ok(())
    }

    /// A value that is left out, as in `key:`. It is at the end of its key, or else at `at`.
    pub fn omitted(&mut self, value: Value, at: usize, anchor: Option<usize>) -> Step {
        let is_item = self.open.last().is_some_and(|collection| collection.key.is_none());
        let at = if is_item { at } else { self.last_end };
        self.scalar(value, at..at, anchor)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn scalar(&mut self, value: Value, range: Range<usize>, anchor: Option<usize>) -> Step {
        let weight = NODE_WEIGHT + if let Value::Str(text) = value { text.len() as u64 } else { 0 };
        self.weight += weight;
        self.last_end = range.end;
        let node = node(value, range);
        if let Some(anchor) = anchor {
            self.remember(anchor, Anchored { node, weight, height: 0 });
        }
        self.attach(node)
    }

    pub fn alias(&mut self, anchor: usize, range: Range<usize>) -> Step {
        let Some(&Some(Anchored { node, weight, height })) = self.anchors.get(anchor) else {
            return Err(Remark::new(range.start, "an alias is used inside its own anchor"));
        };
        self.expand(weight, range.start)?;
        self.within(self.limits.check_nesting(self.open.len() + height), range.start)?;
        self.weight += weight;
        self.last_end = range.end;
        if let Some(parent) = self.open.last_mut() {
            parent.height = parent.height.max(height);
            if parent.key.is_some_and(|key| key.is_merge) && !node.is_map() {
                return Err(bad_merge(range.start));
            }
        }
        self.attach(Node { at: range.start as u32, ..node })
    }

    #[inline]
    pub fn open(&mut self, is_map: bool, start: usize, anchor: Option<usize>) -> Step {
        self.within(self.limits.check_nesting(self.open.len() + 1), start)?;
        let (first_member, weight_before) = (self.pending.len(), self.weight);
        let collection =
            Collection { is_map, start, first_member, key: None, anchor, weight_before, height: 0 };
        self.open.push(collection);
        self.last_end = start;
        self.weight += NODE_WEIGHT;
        Ok(())
    }

    /// Ends a collection: at its closing bracket or, in block style, with its last member.
    pub fn close(&mut self, bracket_end: Option<usize>) -> Step {
        let Some(collection) = self.open.pop() else { return Ok(()) };
        if self.weight > u64::from(u32::MAX) {
            return Err(Remark::new(collection.start, "the document is too large to read"));
        }
        self.last_end = bracket_end.unwrap_or(self.last_end);
        let variable = bracket_end.and_then(|end| self.variable(collection.start..end));
        let members = &mut self.pending[collection.first_member..];
        let value = if let Some(text) = variable {
            Value::Str(text)
        } else if collection.is_map {
            Value::Map(keys::settle(&mut self.tree, members, self.source, &mut self.notices))
        } else {
            Value::List(self.tree.make_members(members, &[]))
        };
        self.pending.truncate(collection.first_member);
        let node = node(value, collection.start..self.last_end.max(collection.start));
        let height = collection.height + 1;
        if let Some(anchor) = collection.anchor {
            let weight = self.weight - collection.weight_before;
            self.remember(anchor, Anchored { node, weight, height });
        }
        if let Some(parent) = self.open.last_mut() {
            parent.height = parent.height.max(height);
        }
        self.attach(node)
    }

    /// The text at `range`, if it is a variable in the place of a value.
    fn variable(&mut self, range: Range<usize>) -> Option<Text> {
        let written = self.tree.source.get(range)?;
        let is_value =
            self.open.last().is_some_and(|parent| !parent.is_map || parent.key.is_some());
        (variable::length(written) == Some(written.len()) && is_value)
            .then(|| self.tree.make_text(written))
    }

    /// Makes a finished node the next key, value or item.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn attach(&mut self, mut node: Node) -> Step {
        let is_nested = self.open.len() > 1;
        if let Some(parent) = self.open.last_mut().filter(|parent| parent.is_map) {
            let Some(key) = parent.key.take() else {
                let text = match node.value {
                    Value::Str(text) => text,
                    _ if is_nested
                        && node.at as usize == parent.start + 1
                        && variable::length(&self.tree.source[parent.start..]).is_some() =>
                    {
                        self.tree.make_text("")
                    }
                    _ => keys::text(&mut self.tree, &node)?,
                };
                parent.key = Some(Key { text, at: node.at, is_merge: false });
                return Ok(());
            };
            if key.is_merge {
                return self.merge(&node, key.at as usize);
            }
            (node.key, node.at) = (key.text, key.at);
        } else if self.pending.len() >= self.limits.objects {
            self.check_list_length(node.at as usize)?;
        }
        if let Value::Float(float) = node.value {
            let message = "infinity and NaN have no JSON form; quote the value if it is text";
            node.value = scalar::through_json(float)
                .ok_or_else(|| Remark::new(node.at as usize, message))?;
        }
        self.pending.push(node);
        Ok(())
    }

    /// Takes in other mappings' entries as if they were written here. In a list, the first wins.
    #[cold]
    fn merge(&mut self, value: &Node, at: usize) -> Step {
        let (is_list, before) = (matches!(value.value, Value::List(_)), self.pending.len());
        let maps = if is_list { self.tree.members(value) } else { std::slice::from_ref(value) };
        for map in maps.iter().rev() {
            if !map.is_map() {
                return Err(bad_merge(at));
            }
            let entries = self.tree.written_members(map).iter().rev();
            self.pending.extend(entries.map(|entry| Node { is_merged: true, ..*entry }));
        }
        // Merges inside merges copy entries over and over, with no alias in sight.
        self.expand(NODE_WEIGHT * (self.pending.len() - before) as u64, at)
    }

    fn expand(&mut self, weight: u64, at: usize) -> Step {
        self.within(self.limits.check_alias_expansion(self.expansion + weight), at)?;
        self.expansion += weight;
        Ok(())
    }

    /// Refuses too long a list of objects before the rest of it is parsed.
    fn check_list_length(&mut self, at: usize) -> Step {
        let list = match &self.open[..] {
            [list] => list,
            [Collection { key: Some(key), .. }, list] if self.tree.text(key.text) == "items" => {
                list
            }
            _ => return Ok(()),
        };
        self.within(self.limits.check_objects(self.pending.len() - list.first_member + 1), at)
    }

    #[inline]
    fn within(&mut self, check: Result<(), String>, at: usize) -> Step {
        check.map_err(|message| {
            self.is_over_limit = true;
            Remark::new(at, message)
        })
    }

    #[cold]
    fn remember(&mut self, anchor: usize, anchored: Anchored) {
        if self.anchors.len() <= anchor {
            self.anchors.resize(anchor + 1, None);
        }
        self.anchors[anchor] = Some(anchored);
    }
}

#[inline]
fn node(value: Value, range: Range<usize>) -> Node {
    let (start, end) = (range.start as u32, range.end as u32);
    Node { value, at: start, start, end, ..Node::default() }
}

fn bad_merge(at: usize) -> Remark {
    Remark::new(at, "`<<` takes a mapping, an alias of one, or a list of those")
}
