//! Parses one YAML document: with the scanner, or with granit-parser if the scanner declines it.

use std::ops::Range;

use super::builder::{Builder, Step};
use super::scanner::{self, Stop};
use super::{Remark, causes, cut, granit};

/// Line breaks to kubectl, and text to YAML 1.2 and to most editors.
const HIDDEN_BREAKS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

/// Builds the document in `piece`. Returns where text starts that kubectl would not look at.
pub(super) fn parse(builder: &mut Builder, piece: Range<usize>) -> Result<Option<usize>, Remark> {
    let source = builder.tree.source;
    let range = piece.start..cut::document_end(source, piece.clone());
    let is_ordinary = is_ordinary(&source.as_bytes()[range.clone()]);
    if !is_ordinary {
        check_characters(source, range.clone())?;
    }
    let end = match scanner::parse(builder, range.clone()) {
        Ok(()) => range.end,
        Err(Stop::Fault(fault)) => return Err(fault),
        Err(Stop::Declined) => {
            builder.reset();
            granit::parse(builder, range.clone())?
        }
    };
    if !is_ordinary {
        check_hidden_breaks(builder, range)?;
        note_false_indentation(builder);
    }
    Ok(cut::first_content(source, end..piece.end))
}

/// Whether the text is printable ASCII. It never stops early, so that it is vectorized.
fn is_ordinary(bytes: &[u8]) -> bool {
    let is_printable = |byte| matches!(byte, b' '..=b'~' | b'\n' | b'\r' | b'\t');
    bytes.iter().fold(true, |so_far, &byte| so_far & is_printable(byte))
}

/// The characters that are not printable ASCII, and their offsets.
fn unusual_characters(source: &str, range: Range<usize>) -> impl Iterator<Item = (usize, char)> {
    const BLOCK: usize = 256;
    (range.clone().step_by(BLOCK))
        .map(move |start| start..range.end.min(start + BLOCK))
        .filter(|block| !is_ordinary(&source.as_bytes()[block.clone()]))
        .flatten()
        .filter(|&at| !is_ordinary(&source.as_bytes()[at..=at]))
        .filter_map(|at| Some((at, source.get(at..)?.chars().next()?)))
}

/// YAML allows no control character but tab and the line breaks, even in a comment.
pub(super) fn check_characters(source: &str, range: Range<usize>) -> Step {
    for (at, character) in unusual_characters(source, range) {
        let message = match character {
            '\0' => {
                "the text holds a NUL byte; save it as UTF-8, or as UTF-16 with a byte-order mark"
            }
            '\u{1}'..='\u{84}' | '\u{86}'..='\u{9F}' | '\u{FFFE}' | '\u{FFFF}' => {
                "invalid YAML: control characters are not allowed"
            }
            _ => continue,
        };
        return Err(Remark::new(at, message));
    }
    Ok(())
}

/// Outside quotes, what follows such a break could be a field that only kubectl sees.
fn check_hidden_breaks(builder: &Builder, range: Range<usize>) -> Step {
    let tree = &builder.tree;
    let mut breaks = unusual_characters(tree.source, range)
        .filter(|(_, character)| HIDDEN_BREAKS.contains(character))
        .peekable();
    if breaks.peek().is_none() {
        return Ok(());
    }
    let mut quoted: Vec<_> = (tree.nodes().iter())
        .filter(|node| {
            tree.as_str(node).is_some() && tree.source[node.range()].starts_with(['"', '\''])
        })
        .map(|node| node.range())
        .collect();
    crate::merge_ranges(&mut quoted);
    let is_quoted = |at| {
        let next = quoted.get(quoted.partition_point(|range| range.end <= at));
        next.is_some_and(|range| range.contains(&at))
    };
    let Some((at, character)) = breaks.find(|(at, _)| !is_quoted(*at)) else { return Ok(()) };
    let message = format!(
        "kubectl takes the invisible character U+{:04X} for a line break; remove it, or put the \
         value in quotes",
        u32::from(character)
    );
    Err(Remark::new(at, message))
}

/// Text pasted from a web page parses, with its nested fields at the top level under odd keys.
fn note_false_indentation(builder: &mut Builder) {
    let tree = &builder.tree;
    let keys = tree.nodes().iter().filter(|node| tree.text(node.key).starts_with('\u{A0}'));
    let first = keys.map(|node| node.at as usize).min();
    builder.notices.extend(first.map(|at| Remark::new(at, causes::NO_BREAK_SPACE)));
}
