//! The text of a file, and places in it.

mod lines;

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use lines::Lines;

use crate::Problem;

/// How far along a line to look for the end of what to underline.
const LONGEST_HEAD: usize = 1024;

/// A decoded file.
pub struct Source {
    name: String,
    text: String,
    /// Built on first use: most files have no finding.
    lines: OnceLock<Lines>,
    /// What no excerpt may show. Sorted and disjoint.
    pub(crate) masks: Vec<Range<usize>>,
    /// What its Secrets hold, as written.
    pub(crate) secret_values: Vec<Box<str>>,
}

/// Where a field is written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counts from 1.
    pub line: u32,
    /// Counts characters, from 1.
    pub column: u32,
    /// The bytes to underline, all on that line.
    pub span: Range<usize>,
    /// The bytes of the whole value. For an alias, those of the value that it stands for.
    pub value: Range<usize>,
}

impl Source {
    pub(crate) fn new(name: &str, text: String) -> Self {
        Self {
            name: name.to_owned(),
            text,
            lines: OnceLock::new(),
            masks: Vec::new(),
            secret_values: Vec::new(),
        }
    }

    pub(crate) fn with_secrets(
        self,
        mut masks: Vec<Range<usize>>,
        secret_values: Vec<Box<str>>,
    ) -> Self {
        merge_ranges(&mut masks);
        Self { masks, secret_values, ..self }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text with its Secret values in it. Never print it: use [`Source::excerpt`].
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line that holds a byte of the text, from 1.
    pub fn line_of(&self, offset: usize) -> u32 {
        self.lines().line_of(offset)
    }

    pub(crate) fn problem(&self, offset: usize, message: impl Into<String>) -> Problem {
        Problem::new(message).in_file(&self.name).at_line(self.line_of(offset))
    }

    /// The place of a field whose key, or of an item whose text, starts at `start`.
    pub(crate) fn place(&self, start: usize, value: Range<usize>) -> Place {
        let line = self.line_of(start);
        let bounds = self.line_bounds(line);
        let column = self.lines().characters(&self.text, bounds.start..start) + 1;
        let end = if start <= value.start && value.end <= bounds.end {
            value.end
        } else {
            let limit = self.text.floor_char_boundary(bounds.end.min(start + LONGEST_HEAD));
            let is_alias = value.start < start;
            start + head(&self.text[start..limit.max(start)], is_alias).len()
        };
        Place { line, column, span: start..end, value }
    }

    /// The bytes of a line, without its end.
    pub(crate) fn line_bounds(&self, line: u32) -> Range<usize> {
        self.lines().bounds(&self.text, line)
    }

    fn lines(&self) -> &Lines {
        self.lines.get_or_init(|| Lines::new(&self.text))
    }
}

/// Where the line that holds the byte `at` ends.
pub(crate) fn line_end(text: &str, at: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text.as_bytes()[at..]).map_or(text.len(), |length| at + length)
}

/// Sorts ranges, joins those that overlap or touch, and drops empty ones.
pub fn merge_ranges(ranges: &mut Vec<Range<usize>>) {
    ranges.retain(|range| !range.is_empty());
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let touches = next.start <= kept.end;
        if touches {
            kept.end = kept.end.max(next.end);
        }
        touches
    });
}

/// What to underline of a field whose value is not all on its line.
fn head(rest_of_line: &str, is_alias: bool) -> &str {
    let code = rest_of_line.split(" #").next().unwrap_or_default();
    let end = is_alias.then(|| code.find([',', ']', '}'])).flatten().unwrap_or(code.len());
    code[..end].trim_end().trim_end_matches(':')
}

/// Leaves the text out, so that no log or panic shows a Secret.
impl fmt::Debug for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Source").field("name", &self.name).finish_non_exhaustive()
    }
}
