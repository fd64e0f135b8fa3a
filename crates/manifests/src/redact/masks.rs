//! Finds the text that no excerpt may show. It errs towards hiding: what is written counts, even
//! where it is overridden, misplaced or in a comment.

use std::collections::BTreeSet;
use std::ops::Range;

use super::in_text;
use super::secret::{self, COPIES, LAST_APPLIED};
use crate::source::{Source, line_end};
use crate::tree::{Node, Tree, Value};

/// How far past the start of a key to look for a tag or an anchor.
const LONGEST_HEAD: usize = 512;

/// The masks of one document, or of a file.
#[derive(Default)]
pub(crate) struct Masks {
    ranges: Vec<Range<usize>>,
    /// What Secrets hold, so that copies elsewhere can be masked too.
    values: Vec<Box<str>>,
    /// The collections that are masked already. Aliases and nesting lead to one many times.
    done: BTreeSet<(u32, u32)>,
    has_secret: bool,
}

impl Masks {
    /// Masks the copies that annotations keep of an object, and the values of Secrets at any
    /// depth: templates and custom resources embed them.
    pub fn find(tree: &Tree, root: &Node, document: &Range<usize>) -> Self {
        let mut masks = Self::default();
        let mut has_kind_secret = false;
        let searches_strings = secret::is_mentioned_in(&tree.source[document.clone()]);
        for node in tree.nodes() {
            has_kind_secret |= secret::is_kind_secret(tree, node);
            if tree.has_key(node, LAST_APPLIED) || COPIES.iter().any(|key| tree.has_key(node, key))
            {
                masks.add(tree, node);
            } else if searches_strings && !masks.done.contains(&(node.start, node.end)) {
                masks.add_secrets_in_string(tree, node);
            }
        }
        if has_kind_secret {
            let nodes = tree.nodes().iter().chain([root]);
            for secret in nodes.filter(|node| secret::is_secret(tree, node)) {
                masks.add_secret(tree, secret);
            }
        }
        masks
    }

    /// Whether a Secret with values, or a whole one, was found.
    pub fn has_secret(&self) -> bool {
        self.has_secret
    }

    /// Masks the values of a mapping that is a Secret, or that refers to one and so has none.
    pub fn add_secret(&mut self, tree: &Tree, secret: &Node) {
        let is_whole = secret::is_whole(tree, secret);
        self.has_secret |= is_whole;
        for field in tree.written_members(secret) {
            if secret::is_value_field(tree.text(field.key), is_whole) {
                self.add_data(tree, field);
            } else if tree.has_key(field, "metadata") && field.is_map() {
                for inner in tree.written_members(field) {
                    if secret::is_value_field_of_metadata(tree.text(inner.key), is_whole) {
                        self.add_data(tree, inner);
                    }
                }
            }
        }
    }

    /// Masks a value, and whatever its aliases bring in from elsewhere.
    pub fn add(&mut self, tree: &Tree, node: &Node) {
        if matches!(node.value, Value::Null) || tree.as_str(node) == Some("") {
            return;
        }
        self.ranges.push(node.range());
        let members = tree.written_members(node);
        if !members.is_empty() && self.done.insert((node.start, node.end)) {
            members.iter().for_each(|member| self.add(tree, member));
        }
    }

    pub fn add_range(&mut self, range: Range<usize>) {
        self.ranges.push(range);
    }

    /// Adds the comments in `yaml` if there is a Secret: people write the plain value beside its
    /// base64, and keep the old one.
    pub fn with_comments(mut self, text: &str, yaml: Option<Range<usize>>) -> Self {
        let Some(Range { start: mut at, end }) = yaml.filter(|_| self.has_secret) else {
            return self;
        };
        while let Some(found) = text[at..end].find('#') {
            let is_in_word = text[..at + found].ends_with(|last: char| last.is_alphanumeric());
            at += found + 1;
            if !is_in_word {
                let comment = at..line_end(&text[..end], at);
                at = comment.end;
                self.ranges.push(comment);
            }
        }
        self
    }

    pub fn append(&mut self, other: Self) {
        self.ranges.extend(other.ranges);
        self.values.extend(other.values);
    }

    pub fn apply_to(self, source: Source) -> Source {
        source.with_secrets(self.ranges, self.values)
    }

    /// Leaves the keys of a mapping readable.
    fn add_data(&mut self, tree: &Tree, data: &Node) {
        self.has_secret = true;
        if !data.is_map() {
            return self.add_value(tree, data);
        }
        for entry in tree.written_members(data) {
            self.add_value(tree, entry);
            self.ranges.extend(misread_value(tree.source, entry));
        }
    }

    fn add_value(&mut self, tree: &Tree, node: &Node) {
        self.add(tree, node);
        let text = match node.value {
            Value::Int(_) | Value::Float(_) => Some(&tree.source[node.range()]),
            _ => tree.as_str(node).filter(|text| !secret::is_sops_encrypted(text)),
        };
        if let Some(text) = text
            && self.done.insert((node.start, node.end))
        {
            self.values.push(text.into());
        }
    }

    fn add_secrets_in_string(&mut self, tree: &Tree, node: &Node) {
        let Some((_, values)) = tree.as_str(node).and_then(in_text::redact) else { return };
        self.has_secret = true;
        self.done.insert((node.start, node.end));
        self.ranges.push(node.range());
        self.values.extend(values.into_iter().map(Box::from));
    }
}

impl Extend<Masks> for Masks {
    fn extend<All: IntoIterator<Item = Masks>>(&mut self, all: All) {
        all.into_iter().for_each(|other| self.append(other));
    }
}

/// What was meant as a value and read as something else: a key, a tag in `key: !pass`, or an anchor
/// in `key: &pass`.
fn misread_value(text: &str, entry: &Node) -> Option<Range<usize>> {
    let at = entry.at as usize;
    if secret::is_value_read_as_key(text, entry) {
        return Some(at..entry.range().end);
    }
    let head = &text[..text.floor_char_boundary(at + LONGEST_HEAD)];
    let after_colon = head[at..].split_once(':')?.1.trim_start_matches([' ', '\t']);
    let start = head.len() - after_colon.len();
    let word = after_colon.split_ascii_whitespace().next()?;
    after_colon.starts_with(['!', '&']).then_some(start..start + word.len())
}
