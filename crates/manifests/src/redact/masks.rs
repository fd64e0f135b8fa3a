//! Finds the text that no excerpt may show. It errs towards hiding: what is written counts, even
//! where it is overridden, misplaced or in a comment.

use std::collections::BTreeSet;
use std::ops::Range;

use super::secret::{self, COPIES, LAST_APPLIED, holds_secret_values};
use crate::source::line_end;
use crate::tree::{Node, Tree, Value};

/// The fields of a Secret that hold none of its values.
const OPEN_FIELDS: [&str; 5] = ["apiVersion", "kind", "metadata", "type", "immutable"];

/// How far past the start of a key to look for a tag or an anchor.
const LONGEST_HEAD: usize = 512;

/// The masks of one document.
#[derive(Default)]
pub(crate) struct Masks {
    ranges: Vec<Range<usize>>,
    /// The collections that are masked already. Aliases and nesting lead to one many times.
    done: BTreeSet<(u32, u32)>,
    has_secret: bool,
}

impl Masks {
    /// Masks the copies that annotations keep of an object, and the values of Secrets at any
    /// depth: templates and custom resources embed them.
    pub fn find(tree: &Tree, root: &Node) -> Self {
        let mut masks = Self::default();
        let mut has_kind_secret = false;
        for node in tree.nodes() {
            has_kind_secret |= secret::is_kind_secret(tree, node);
            if tree.has_key(node, LAST_APPLIED) || COPIES.iter().any(|key| tree.has_key(node, key))
            {
                masks.add(tree, node);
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

    /// Masks the values of a mapping that is a Secret, or that refers to one and so has none.
    pub fn add_secret(&mut self, tree: &Tree, secret: &Node) {
        let is_whole_secret = tree.get_str(secret, "apiVersion") == Some("v1")
            && tree.get_str(secret, "kind").is_some_and(secret::names_secret)
            && tree.get(secret, "metadata").is_some();
        self.has_secret |= is_whole_secret;
        for field in tree.written_members(secret) {
            let key = tree.text(field.key);
            if holds_secret_values(key) || (is_whole_secret && !OPEN_FIELDS.contains(&key)) {
                self.add_data(tree, field);
            } else if key == "metadata" {
                let is_misplaced = |inner: &&Node| holds_secret_values(tree.text(inner.key));
                let misplaced = tree.written_members(field).iter().filter(is_misplaced);
                misplaced.for_each(|data| self.add_data(tree, data));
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

    /// Adds the comments in `yaml` if there is a Secret: people write the plain value beside its
    /// base64, and keep the old one.
    pub fn finish(mut self, text: &str, yaml: Option<Range<usize>>) -> Vec<Range<usize>> {
        let Some(Range { start: mut at, end }) = yaml.filter(|_| self.has_secret) else {
            return self.ranges;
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
        self.ranges
    }

    /// Leaves the keys of a mapping readable.
    fn add_data(&mut self, tree: &Tree, data: &Node) {
        self.has_secret = true;
        if !data.is_map() {
            return self.add(tree, data);
        }
        for entry in tree.written_members(data) {
            self.add(tree, entry);
            self.ranges.extend(misread_value(tree.source, entry));
        }
    }
}

/// What was meant as a value and read as something else: a tag in `key: !pass`, an anchor in
/// `key: &pass`, and a key in `{key:pass}` or `{key: pa,ss}`.
fn misread_value(text: &str, entry: &Node) -> Option<Range<usize>> {
    let (at, value) = (entry.at as usize, entry.range());
    if value.is_empty() && text[value.end..].trim_ascii_start().starts_with([',', '}']) {
        return Some(at..value.end);
    }
    let head = &text[..text.floor_char_boundary(at + LONGEST_HEAD)];
    let after_colon = head[at..].split_once(':')?.1.trim_start_matches([' ', '\t']);
    let start = head.len() - after_colon.len();
    let word = after_colon.split_ascii_whitespace().next()?;
    after_colon.starts_with(['!', '&']).then_some(start..start + word.len())
}
