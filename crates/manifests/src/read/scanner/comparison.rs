//! Holds the scanner to granit-parser, for the tests and the fuzzer.

use granit_parser::{ErrorKind, Parser};

use super::Stop;
use crate::read::builder::Builder;
use crate::read::{cut, granit, yaml};
use crate::{Limits, Source};

/// Panics if the two parsers read a document of `text` differently, in its values, positions or
/// notices. Returns how many documents both read, and how many the scanner declined.
pub fn compare_parsers(text: &str) -> (usize, usize) {
    // kubectl ends the last line before it parses, and so does the scanner.
    let (source, limits) = (Source::new("", format!("{text}\n")), Limits::default());
    let text = source.text();
    let (mut agreed, mut declined) = (0, 0);
    for piece in cut::pieces(text, 0) {
        let range = piece.range.start..cut::document_end(text, piece.range);
        let document = &text[range.clone()];
        if yaml::check_characters(text, range.clone()).is_err() {
            continue;
        }
        let [mut ours, mut theirs] = [(); 2].map(|()| Builder::new(&source, &limits));
        match super::parse(&mut ours, range.clone()) {
            Err(Stop::Declined) => declined += 1,
            Err(Stop::Fault(_)) => {}
            Ok(()) if may_differ(document) => {}
            Ok(()) => {
                let outcome = granit::parse(&mut theirs, range);
                assert!(outcome.is_ok(), "only the scanner reads {document:?}: {outcome:?}");
                let [ours, theirs] = [ours, theirs].map(|mut builder| {
                    let encoded = builder.tree.encode(&builder.root());
                    (serde_json::json!(encoded.json()), encoded.positions, builder.notices)
                });
                assert_eq!(ours, theirs, "in {document:?}");
                agreed += 1;
            }
        }
    }
    (agreed, declined)
}

/// Whether the document has something that kubectl, and so the scanner, reads but YAML 1.2 refuses
/// or reads otherwise. The tests of the dialect pin those.
fn may_differ(document: &str) -> bool {
    let has_outdented_header =
        || document.split(['\n', '\r']).any(|line| line.trim_start().starts_with(['|', '>']));
    match Parser::new_from_str(document).find_map(Result::err) {
        Some(error) => match error.kind() {
            ErrorKind::CommentNotSeparated
            | ErrorKind::PlainScalarStartsWithDashFlowIndicator
            | ErrorKind::TabInBlockIndentation
            | ErrorKind::RecursionLimitExceeded => true,
            ErrorKind::InvalidBlockScalarIndent if document.contains('#') => true,
            ErrorKind::UnknownQuotedScalarEscape => document.contains("\\'"),
            _ if has_outdented_header() => true,
            _ => has_ambiguous_end(document),
        },
        None => has_ambiguous_end(document),
    }
}

/// To YAML 1.2, `[a:]` holds a mapping, and the names in `*a:` and `&a?` go on to their ends.
fn has_ambiguous_end(document: &str) -> bool {
    let is_name = |character: char| character.is_ascii_alphanumeric() || "-_".contains(character);
    document.match_indices([':', '?', '%', '@', '`']).any(|(at, end)| {
        end == ":"
            && document[at + 1..].starts_with([',', ']', '}'])
            && document[..at].contains(['[', '{'])
            || document[..at].trim_end_matches(is_name).ends_with(['*', '&'])
    })
}
