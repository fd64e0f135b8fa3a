//! Parses with granit-parser, which knows all of YAML and explains what is wrong with a document.

use std::ops::Range;

use base64::Engine;
use granit_parser::{
    ErrorKind, Event, Marker, Options, Parser, ScalarStyle, ScanError, Span, StructureStyle, Tag,
};

use super::builder::{Builder, Step};
use super::{Remark, cut, scalar};
use crate::limits::MAX_NESTING;
use crate::tree::{Text, Value};

/// Builds the document in `range`, and returns where it ends.
pub(super) fn parse(builder: &mut Builder, range: Range<usize>) -> Result<usize, Remark> {
    let text = &builder.tree.source[range.clone()];
    let mut options = Options::default();
    // The builder has the real limit, which also sees through aliases. This one stops look-ahead.
    (options.flow_nesting_limit, options.block_nesting_limit) = (MAX_NESTING, MAX_NESTING);
    options.block_scalar_indent_at_least_one = true;
    let mut adapter = Adapter { builder, range: range.clone(), styles: Vec::new() };
    for parsed in Parser::new_from_str_with_options(text, options) {
        let (event, span) = parsed.map_err(|error| adapter.fault(&error))?;
        adapter.feed(event, span)?;
        if adapter.builder.is_complete() {
            return Ok(adapter.offset(&span.end).max(adapter.builder.root().range().end));
        }
    }
    Ok(range.end)
}

struct Adapter<'b, 'a> {
    builder: &'b mut Builder<'a>,
    range: Range<usize>,
    /// One for each open collection.
    styles: Vec<Style>,
}

#[derive(PartialEq)]
enum Style {
    Brackets,
    Dashes,
    Keys,
}

impl Adapter<'_, '_> {
    fn feed(&mut self, event: Event, span: Span) -> Step {
        let range = self.offset(&span.start)..self.offset(&span.end);
        let anchor = event.anchor_id();
        match event {
            Event::Scalar { value, style, tag, .. } => {
                let range = if style.block_syntax().is_some() {
                    self.block_scalar_range(&style, &span)
                } else {
                    range
                };
                self.scalar(&value, &style, tag.as_deref(), range, anchor)
            }
            Event::Alias { anchor_id, .. } => self.builder.alias(anchor_id, range),
            Event::MappingStart { style, .. } => self.open(true, style, range.start, anchor),
            Event::SequenceStart { style, .. } => self.open(false, style, range.start, anchor),
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => {
                let has_bracket = self.styles.pop() == Some(Style::Brackets);
                self.builder.close(has_bracket.then_some(range.start + 1))
            }
            _ => Ok(()),
        }
    }

    fn open(
        &mut self,
        is_map: bool,
        style: StructureStyle,
        start: usize,
        anchor: Option<usize>,
    ) -> Step {
        // `[a: b]` holds a mapping in flow style that has no brackets.
        let has_bracket = self.builder.tree.source[start..].starts_with(['{', '[']);
        let style = match style {
            StructureStyle::Flow if has_bracket => Style::Brackets,
            StructureStyle::Block if !is_map => Style::Dashes,
            _ => Style::Keys,
        };
        let is_after_key = self.styles.last() == Some(&Style::Keys);
        let start = if style == Style::Dashes && is_after_key { self.next_dash() } else { start };
        self.styles.push(style);
        self.builder.open(is_map, start, anchor)
    }

    /// The parser puts an item's `-` at whatever follows it, which may be on a later line.
    fn next_dash(&self) -> usize {
        let text = &self.builder.tree.source[..self.range.end];
        let mut at = self.builder.last_end;
        while let Some(word) = cut::first_content(text, at..text.len()) {
            at = text[word..].find([' ', '\t', '\n', '\r']).map_or(text.len(), |end| word + end);
            if &text[word..at] == "-" {
                return word;
            }
        }
        self.builder.last_end
    }

    fn scalar(
        &mut self,
        value: &str,
        style: &ScalarStyle,
        tag: Option<&Tag>,
        range: Range<usize>,
        anchor: Option<usize>,
    ) -> Step {
        let value = if style.is_omitted() { "" } else { value };
        let text = self.text(value);
        let meaning = match tag.map(|tag| tag.suffix_in_namespace("tag:yaml.org,2002:")) {
            None if style.is_omitted() => Value::Null,
            None if style.is_plain() => return self.builder.plain(text, range, anchor),
            Some(Some(tag)) if tag == "merge" && value == "<<" => {
                return self.builder.merge_key(text, range);
            }
            Some(Some(tag)) => self.tagged(&tag, value, text).ok_or_else(|| {
                Remark::new(range.start, format!("the value does not fit its tag `!!{tag}`"))
            })?,
            None | Some(None) => Value::Str(text),
        };
        if style.is_omitted() {
            let is_item = self.styles.last() == Some(&Style::Dashes);
            let at = if is_item { self.next_dash() + 1 } else { range.start };
            self.builder.omitted(meaning, at, anchor)
        } else {
            self.builder.scalar(meaning, range, anchor)
        }
    }

    fn tagged(&mut self, tag: &str, value: &str, text: Text) -> Option<Value> {
        match (tag, scalar::resolve(value)) {
            ("null", meaning @ Some(Value::Null))
            | ("bool", meaning @ Some(Value::Bool(_)))
            | ("int", meaning @ Some(Value::Int(_)))
            | ("float", meaning @ Some(Value::Float(_))) => meaning,
            ("float", Some(Value::Int(integer))) => Some(Value::Float(integer as f64)),
            ("null" | "bool" | "int" | "float", _) => None,
            ("binary", _) => {
                let encoded = value.replace(['\n', '\r'], "");
                let bytes = base64::engine::general_purpose::STANDARD.decode(encoded).ok()?;
                Some(Value::Str(self.builder.tree.make_text(&String::from_utf8_lossy(&bytes))))
            }
            _ => Some(Value::Str(text)),
        }
    }

    /// Refers to the source where the parser did, and copies otherwise.
    fn text(&mut self, value: &str) -> Text {
        let source = self.builder.tree.source;
        match value.as_ptr().addr().checked_sub(source.as_ptr().addr()) {
            Some(start) if start < source.len() && !value.is_empty() => {
                Text::written(start..start + value.len())
            }
            _ => self.builder.tree.make_text(value),
        }
    }

    /// From the `|` or `>` to the end of the last line that is not blank.
    fn block_scalar_range(&self, style: &ScalarStyle, span: &Span) -> Range<usize> {
        let header = style.block_syntax().and_then(|syntax| syntax.header_byte_range(span));
        let start =
            header.map_or(self.offset(&span.start), |header| self.range.start + header.start);
        let written = &self.builder.tree.source[start..self.offset(&span.end)];
        start..start + written.trim_ascii_end().len()
    }

    fn offset(&self, marker: &Marker) -> usize {
        self.range.start + marker.byte_offset().unwrap_or_default()
    }

    fn fault(&self, error: &ScanError) -> Remark {
        if matches!(error.kind(), ErrorKind::RecursionLimitExceeded)
            && let Err(message) = self.builder.limits.check_nesting(usize::MAX)
        {
            return Remark::new(self.offset(error.marker()), message);
        }
        let cause = match error.kind() {
            ErrorKind::UnexpectedCharacter { .. } => {
                "a value starts with a reserved character and needs quotes".to_owned()
            }
            ErrorKind::UnknownAnchor => {
                "an alias names no earlier anchor of this document".to_owned()
            }
            kind => kind.to_string(),
        };
        // An error at the very end belongs to this document, not to the line after it.
        let written = self.builder.tree.source[self.range.clone()].trim_ascii_end();
        let at = self.offset(error.marker()).min(self.range.start + written.len());
        Remark::new(at, format!("invalid YAML: {cause}"))
    }
}
