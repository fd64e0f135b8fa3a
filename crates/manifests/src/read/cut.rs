//! Cuts YAML text at `---` lines before anything is parsed, as kubectl does.

use std::ops::Range;

use memchr::memmem;

use crate::source::line_end;

/// The text between two separators.
pub(super) struct Piece {
    pub range: Range<usize>,
    /// Where a line before it starts with `---` but is no separator.
    pub bad_separator: Option<usize>,
}

/// The pieces from `start` on that hold more than comments and directives.
pub(super) fn pieces(text: &str, start: usize) -> impl Iterator<Item = Piece> {
    let mut next = Piece { range: start..start, bad_separator: None };
    let separators = lines_starting(text, start..text.len(), "---").chain([text.len()]);
    separators
        .map(move |separator| {
            let piece = Piece { range: next.range.start..separator, ..next };
            next = after_separator(text, separator);
            piece
        })
        .filter(|piece| {
            piece.bad_separator.is_some() || first_content(text, piece.range.clone()).is_some()
        })
}

fn after_separator(text: &str, separator: usize) -> Piece {
    let end = line_end(text, separator);
    let rest = text[separator..end].strip_prefix("---").unwrap_or_default();
    let is_bare = matches!(rest.trim().as_bytes(), [] | [b'#', ..]);
    // kubectl refuses `--- {a: b}`, but it has one plain meaning.
    let has_content = !is_bare && rest.starts_with([' ', '\t']);
    let start = if has_content { separator } else { end };
    Piece { range: start..start, bad_separator: (!is_bare && !has_content).then_some(separator) }
}

/// Where a `...` line ends the document of a piece, or else the piece ends.
pub(super) fn document_end(text: &str, piece: Range<usize>) -> usize {
    let stands_alone = |at: &usize| text.as_bytes().get(at + 3).is_none_or(u8::is_ascii_whitespace);
    lines_starting(text, piece.clone(), "...").find(stands_alone).unwrap_or(piece.end)
}

/// Where the lines start that begin with `prefix`.
pub(super) fn lines_starting(
    text: &str,
    range: Range<usize>,
    prefix: &'static str,
) -> impl Iterator<Item = usize> {
    memmem::find_iter(&text.as_bytes()[range.clone()], prefix)
        .map(move |found| range.start + found)
        .filter(|&at| is_line_start(text, at))
}

/// The first text that is no comment, directive or `...`.
pub(super) fn first_content(text: &str, range: Range<usize>) -> Option<usize> {
    let mut at = range.start;
    loop {
        let rest = text[at.min(range.end)..range.end]
            .trim_start_matches([' ', '\t', '\n', '\r', '\u{FEFF}']);
        at = range.end - rest.len();
        match rest.as_bytes() {
            [] => return None,
            [b'#', ..] => at = line_end(text, at),
            _ if !is_line_start(text, at) => return Some(at),
            _ if rest.starts_with("%YAML ") || rest.starts_with("%TAG ") => at = line_end(text, at),
            [b'.', b'.', b'.'] | [b'.', b'.', b'.', b' ' | b'\t' | b'\n' | b'\r', ..] => at += 3,
            _ => return Some(at),
        }
    }
}

fn is_line_start(text: &str, at: usize) -> bool {
    matches!(text.as_bytes()[..at], [] | [.., b'\n' | b'\r'])
}
