//! ytt's templates are YAML whose comments hold code.

use std::ops::Range;

use memchr::memmem;

use crate::source::line_end;
use crate::tree::{Node, Tree, Value};

/// Rules take it for a value that is filled in later, like any other `${…}`.
const PLACEHOLDER: &str = "${ytt}";

pub(super) fn is_template(text: &str) -> bool {
    memmem::find_iter(text.as_bytes(), "#@").any(|at| text[at + 2..].starts_with([' ', 'o', 'd']))
}

/// Whether the document at `range` changes others or holds values, as the lines above its `---` say.
pub(super) fn is_overlay_or_values(text: &str, range: &Range<usize>) -> bool {
    let above = text[..range.start].lines().rev().map(str::trim);
    let mut annotations = above
        .take_while(|line| line.is_empty() || line.starts_with('#') || line.starts_with("---"));
    annotations.any(|line| line.starts_with("#@overlay/") || line.starts_with("#@data/"))
}

/// Gives a placeholder to each `key: #@ expression`, which YAML alone reads as null.
pub(super) fn fill_in(tree: &mut Tree) {
    let (text, placeholder) = (tree.source, tree.make_text(PLACEHOLDER));
    let has_expression = |node: &Node| {
        let at = node.at as usize;
        let head = &text[..text.floor_char_boundary(at + 512)];
        head[at..line_end(head, at)].contains("#@ ")
    };
    for node in tree.nodes_mut().iter_mut().filter(|node| matches!(node.value, Value::Null)) {
        if has_expression(node) {
            node.value = Value::Str(placeholder);
        }
    }
}
